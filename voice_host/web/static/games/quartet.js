// Hand sizes and finished quartets. What the referee has gathered of the hands is never drawn.

import { about, badgeAt, cardAt, framed, label, picture, sprite } from "../art.js";
import { html, svg } from "../dom.js";
import { pictureName } from "./deck.js";
import { hand, seats } from "./seats.js";

export const EMBLEM = "four-cards";

const quartet = (name) => framed(sprite("four-cards", 24, 24, 48),
  svg("circle", { cx: 24, cy: 24, r: 17, fill: "#fff" }), sprite(name, 24, 24, 26));

function question({ players, state }) {
  return picture(400, 110,
    svg("rect", { width: 400, height: 110, rx: 16, fill: "#d9ecc2", stroke: "none" }),
    badgeAt(players[state.turn], 60, 55, 60),
    cardAt(null, pictureName(state, state.wanted), 175, 55, 96), label("?", 245, 55, 56),
    state.asked !== null && badgeAt(players[state.asked], 335, 55, 76));
}

export function draw(table) {
  const { state } = table;
  const has = (seat) => [
    hand(state.hands[seat], "card-back", about({ kind: "has-cards", player: seat })), html("b", about({ kind: "has-cards", player: seat }), state.hands[seat]),
    html("span", { class: "laid", ...about({ kind: "has-quartets", player: seat }) }, state.quartets[seat].map((name) => quartet(pictureName(state, name)))),
  ];
  return [state.wanted !== null && question(table), seats(table, has, { count: null })];
}

export const movePicture = ({ kind, slots }) => (kind === "lay" ? quartet(slots.picture) : null);
