import { picture, sprite } from "../art.js";
import { farm, farmerAt } from "./farm.js";
import { HEIGHT, WIDTH } from "./ring.js";
import { sky, starsInBox } from "./sky.js";

export const EMBLEM = "farmer";

export function draw({ state }) {
  const { at, large, parts } = farm(state);
  const discs = large.filter((space) => space < state.farmer).map(at);
  return picture(WIDTH, HEIGHT, parts,
    sky({ x: 84, y: 76, width: 232, height: 118 }, starsInBox(state), state.stars, state.moon),
    discs.map(({ x, y }) => sprite("yes", x, y, 34)),
    farmerAt(at(state.farmer)));
}
