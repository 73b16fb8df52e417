// The farmer's way round the farm, and the sky, which fills with stars until the moon rises.

import { mendable, picture, sprite, unplaced } from "../art.js";
import { svg, times } from "../dom.js";
import { farm, sought } from "./farm.js";
import { HEIGHT, WIDTH } from "./ring.js";
import { starsInBox } from "./stars.js";

export const EMBLEM = "farmer";
const STARS_IN_ROW = 3;

function sky(state) {
  const rows = starsInBox(state) / STARS_IN_ROW;
  const star = (index) => sprite(index < state.stars ? "star" : "no-star",
    118 + 46 * (index % STARS_IN_ROW), HEIGHT / 2 + 37 * (Math.floor(index / STARS_IN_ROW) - (rows - 1) / 2), 35);
  return [
    svg("rect", { x: 84, y: 76, width: 232, height: 118, rx: 18, fill: state.moon ? "#2f3b73" : "#5479bd", stroke: "none" }),
    times(starsInBox(state), star),
    sprite(state.moon ? "moon" : "no-moon", 274, HEIGHT / 2, 56),
  ];
}

export function draw({ state }) {
  const { at, large, followed, board } = farm(state);
  const { steps, lost } = state.farmer;
  const farmer = (x, y, size) => sprite("farmer", x, y, size);
  const { x, y } = at(steps);
  const atHome = x === at(0).x && y === at(0).y;
  const discs = large.filter((space) => followed && space < steps).map(at);
  return picture(WIDTH, HEIGHT, board,
    mendable({ kind: ["busy-farmer-sky", "box-stars"] }, sky(state)),
    discs.map((disc) => sprite("yes", disc.x, disc.y, 34)),
    sought(state, followed ? at(steps + 1) : { x: WIDTH / 2, y: 40 }),
    mendable({ kind: "track-farmer-stands" }, followed || (steps === 0 && !lost)
      ? farmer(atHome ? x + 30 : x, atHome ? y + 8 : y - 10, 50)
      : unplaced(WIDTH / 2, 205, 44, [farmer])));
}
