// Face-down cards in their rows, for the referee to point at. What it remembers is never drawn.

import { sprite } from "../art.js";
import { svg, times } from "../dom.js";

const IN_ROW = 4;

/** Centred on x and y, with `cell` for each card. */
export function rows({ size, gaps }, pointed, back, x, y, cell) {
  function card(place) {
    const cx = x + (place % IN_ROW - (IN_ROW - 1) / 2) * cell;
    const cy = y + (Math.floor(place / IN_ROW) - (Math.ceil(size / IN_ROW) - 1) / 2) * cell;
    return [
      !gaps.includes(place) && sprite(back, cx, cy, cell * 0.9),
      place === pointed && svg("circle", { class: "pointed", cx, cy, r: cell * 0.62, fill: "none", stroke: "#c2492f", "stroke-width": 4.5 }),
    ];
  }
  return times(size, card);
}
