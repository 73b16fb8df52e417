// The pieces still to be handed out, and who has which. The round's leader has the farmer.

import { badgeAt, framed, icon, mendable, picture, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { seats } from "./seats.js";
import { starsInBox } from "./stars.js";

export const EMBLEM = "sleepy";

export function draw(table) {
  const { state } = table;
  const places = starsInBox(state);
  const size = 380 / (places + 1) - 4;
  const x = (index) => 10 + (index + 0.5) * (size + 4);
  const left = places - state.stars.reduce((sum, count) => sum + count);
  const pieces = (seat) => [
    seat === state.turn && !table.over && icon("farmer"),
    times(state.stars[seat], () => icon("star")),
    seat === state.moon && icon("moon"),
  ];
  return [
    picture(400, 80,
      svg("rect", { width: 400, height: 80, rx: 16, fill: "#5479bd", stroke: "none" }),
      mendable({ kind: "box-stars" }, times(places, (index) => sprite(index < left ? "star" : "no-star", x(index), 40, size))),
      sprite(state.moon === null ? "moon" : "no-moon", x(places), 40, size)),
    seats(table, pieces),
  ];
}

export const movePicture = ({ kind, slots }, { players }) => (kind === "sleepyhead"
  ? framed(badgeAt(players[slots.player], 19, 29, 36), sprite("sleepy", 36, 13, 24))
  : null);
