// The pairs still to find, as two heaps, or in their rows while the referee points at a card.

import { about, label, picture, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { rows } from "./rows.js";
import { hand, seats } from "./seats.js";

export const EMBLEM = "won-pair";
const ALL_PAIRS = 16;

export function draw(table) {
  const { options, pairs, decks, turned } = table.state;
  const left = Number(options.pairs ?? ALL_PAIRS) - pairs.reduce((sum, count) => sum + count);
  const heap = (back, x) => times(left, (index) => sprite(back, x + index * 2.5, 92 - index * 2.5, 72));
  return [
    left > 0 && picture(400, 150,
      svg("rect", { width: 400, height: 150, rx: 16, fill: "#f4e6c8", stroke: "none" }),
      turned.length > 0
        ? ["tile", "barn-tile"].map((back, at) => rows(decks[at], turned[at], back, 85 + 230 * at, 75, 33))
        : [heap("tile", 70), heap("barn-tile", 295)],
      label(left, 200, 75, 48)),
    seats(table, (seat) => hand(pairs[seat], "won-pair", about({ player: seat, n: true }))),
  ];
}
