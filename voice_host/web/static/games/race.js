// The children's badges stand for their animals: nobody tells the referee who has which.

import { badgeAt, colourOf, mendable, picture, sprite, unplaced } from "../art.js";
import { svg, times } from "../dom.js";
import { farm, sought } from "./farm.js";
import { HEIGHT, inward, WIDTH } from "./ring.js";

export const EMBLEM = "rabbit";
const HUDDLE = 15;

export function draw(table) {
  const { players, state } = table;
  const { at, radius, followed, board } = farm(state);
  const banked = state.animals[state.turn];
  const racing = times(players.length, (seat) => seat).filter((seat) => !state.gone.includes(seat));

  const piece = (seat) => (x, y, size) => mendable({ player: seat }, badgeAt(players[seat], x, y, size));

  function runner(seat) {
    const { x, y } = at(state.animals[seat]);
    const sharing = racing.filter((other) => state.animals[other] === state.animals[seat]);
    if (sharing.length === 1) return piece(seat)(x, y, 38);
    const angle = (2 * Math.PI * sharing.indexOf(seat)) / sharing.length;
    return piece(seat)(x + HUDDLE * Math.cos(angle), y + HUDDLE * Math.sin(angle), 27);
  }

  function atStake(index) {
    const { x, y } = at(banked + index + 1);
    return svg("circle", { cx: x, cy: y, r: radius, fill: "none", stroke: colourOf(players[state.turn]), "stroke-width": 3, "stroke-dasharray": "2 6" });
  }

  if (!followed) {
    return picture(WIDTH, HEIGHT, board, unplaced(WIDTH / 2, 165, 44, racing.map(piece)), sought(state, { x: WIDTH / 2, y: 95 }));
  }
  const { x, y } = inward(at(state.farmer.steps), 46);
  return picture(WIDTH, HEIGHT, board, times(state.farmer.steps - banked, atStake), racing.map(runner),
    !table.over && mendable({ kind: "track-farmer-stands" }, sprite("farmer", x, y, 50)), sought(state, { x: WIDTH / 2, y: HEIGHT / 2 }));
}
