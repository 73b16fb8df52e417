// The children's badges stand for their animals: nobody tells the referee who has which.

import { badgeAt, colourOf, picture, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { farm, farmerAt } from "./farm.js";
import { HEIGHT, WIDTH } from "./ring.js";
import { seats } from "./seats.js";

export const EMBLEM = "rabbit";
// Beside the track, towards the middle, so that they hide no flower.
const INWARD = 36;

export function draw(table) {
  const { players, state } = table;
  const { at, parts } = farm(state);
  const banked = state.animals[state.turn];

  function runner(name, seat) {
    const { x, y } = at(state.animals[seat]);
    const sharing = state.animals.slice(0, seat).filter((steps) => steps === state.animals[seat]).length;
    const angle = Math.atan2(HEIGHT / 2 - y, (WIDTH / 2 - x) * 0.5);
    const away = INWARD + sharing * 24;
    const [atX, atY] = [x + away * Math.cos(angle), y + away * Math.sin(angle)];
    return !state.gone.includes(seat) && badgeAt(players, name, atX, atY, 34);
  }

  const atStake = (index) => {
    const { x, y } = at(banked + index);
    return svg("circle", { cx: x, cy: y, r: 15, fill: "none", stroke: colourOf(players, players[state.turn]), "stroke-width": 3, "stroke-dasharray": "1 6" });
  };

  return [
    picture(WIDTH, HEIGHT, parts, sprite("rabbit", WIDTH / 2, HEIGHT / 2, 44),
      times(state.farmer - banked, atStake), players.map(runner), !table.over && farmerAt(at(state.farmer))),
    seats(table, () => null),
  ];
}
