// The pairs still to find, as two heaps: where a card lies on the table is not known.

import { about, label, picture, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { hand, seats } from "./seats.js";

export const EMBLEM = "won-pair";
const ALL_PAIRS = 16;

export function draw(table) {
  const { options, pairs } = table.state;
  const left = Number(options.pairs ?? ALL_PAIRS) - pairs.reduce((sum, count) => sum + count);
  const heap = (back, x) => times(left, (index) => sprite(back, x + index * 2.5, 82 - index * 2.5, 72));
  return [
    left > 0 && picture(400, 130,
      svg("rect", { width: 400, height: 130, rx: 16, fill: "#f4e6c8", stroke: "none" }),
      heap("tile", 70), heap("barn-tile", 295), label(left, 200, 65, 52)),
    seats(table, (seat) => hand(pairs[seat], "won-pair", about({ player: seat, n: true }))),
  ];
}
