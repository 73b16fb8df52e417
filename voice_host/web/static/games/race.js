// The children's badges stand for their animals: nobody tells the referee who has which.

import { badgeAt, colourOf, picture } from "../art.js";
import { svg, times } from "../dom.js";
import { farm } from "./farm.js";
import { HEIGHT, inward, WIDTH } from "./ring.js";

export const EMBLEM = "rabbit";
const BESIDE = 46;

export function draw(table) {
  const { players, state } = table;
  const { at, board, farmer } = farm(state);
  const banked = state.animals[state.turn];

  function runner(name, seat) {
    const sharing = state.animals.slice(0, seat).filter((steps) => steps === state.animals[seat]).length;
    const { x, y } = inward(at(state.animals[seat]), BESIDE + sharing * 26);
    return !state.gone.includes(seat) && badgeAt(players, name, x, y, 34);
  }

  const atStake = (index) => {
    const { x, y } = at(banked + index);
    return svg("circle", { cx: x, cy: y, r: 24, fill: "none", stroke: colourOf(players, players[state.turn]), "stroke-width": 3, "stroke-dasharray": "1 6" });
  };

  return picture(WIDTH, HEIGHT, board, times(state.farmer - banked, atStake), !table.over && farmer, players.map(runner));
}
