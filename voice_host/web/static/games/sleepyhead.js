// The pieces still to be handed out, and who has which. The round's leader has the farmer.

import { badgeAt, framed, icon, picture, sprite } from "../art.js";
import { times } from "../dom.js";
import { seats } from "./seats.js";
import { sky, starsInBox } from "./sky.js";

export const EMBLEM = "sleepy";

export function draw(table) {
  const { state } = table;
  const left = starsInBox(state) - state.stars.reduce((sum, count) => sum + count);
  const pieces = (seat) => [
    seat === state.turn && !table.over && icon("farmer"),
    times(state.stars[seat], () => icon("star")),
    seat === state.moon && icon("moon"),
  ];
  return [
    picture(400, 110, sky({ x: 0, y: 0, width: 400, height: 110 }, starsInBox(state), left, state.moon === null)),
    seats(table, pieces),
  ];
}

export const movePicture = ({ kind, slots }, { players }) => (kind === "sleepyhead"
  ? framed(badgeAt(players, players[slots.player], 19, 29, 36), sprite("sleepy", 36, 13, 24))
  : null);
