// The two piles, the wish and the hand sizes.

import { about, cardAt, label, mendable, PAINTS, picture, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { word } from "../texts.js";
import { pictureName } from "./deck.js";
import { hand, seats } from "./seats.js";

export const EMBLEM = "cow";
const MOST_IN_HEAP = 6;

export function draw(table) {
  const { state } = table;
  const top = state.open_pile[state.open_pile.length - 1];
  const openX = state.wish ? 215 : 255;
  return [
    picture(400, 170,
      svg("rect", { width: 400, height: 170, rx: 16, fill: "#d9ecc2", stroke: "none" }),
      mendable({ kind: "shuffled" },
        times(Math.min(state.draw_pile, MOST_IN_HEAP), (index) => sprite("card-back", 75 + index * 2.5, 78 - index * 2.5, 100)),
        label(state.draw_pile, 80, 148, 22)),
      mendable({ kind: "on-top" }, cardAt(top?.colour, top ? pictureName(state, top.picture) : "other-picture", openX, 85, 152)),
      state.wish && mendable({ kind: "wished" }, sprite("paint", 337, 75, 84, PAINTS[state.wish]), label(word(state.wish), 337, 137, 20))),
    seats(table, (seat) => hand(state.hands[seat], "card-back", about({ kind: "has-cards", player: seat }))),
  ];
}
