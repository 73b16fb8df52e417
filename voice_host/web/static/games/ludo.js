// A lane for each child, from the barn to the feeding place.

import { colourOf, framed, label, mendable, picture, sprite, unplaced } from "../art.js";
import { svg, times } from "../dom.js";
import { seats } from "./seats.js";

export const EMBLEM = "horse";
const FIRST = 104;
const FEED = 330;
const Y = 30;
const NUMBER_WIDTH = 19;
const WOOD = "#e3c08d";

/** Which animals a child plays is known only when they throw one another out. */
function animal({ players, state }, seat) {
  const colour = colourOf(players[seat]);
  return (x, y, size) => sprite(state.kinds[seat] ?? "critter", x, y, size, colour);
}

function lane(table, seat) {
  const { barn, path, roaming, home } = table.state.herds[seat];
  const length = table.state.facts["ludo.path_length"] ?? 0;
  const piece = animal(table, seat);
  const step = (FEED - FIRST) / length;
  const x = (steps) => FIRST + steps * step;
  const part = (kind, ...children) => mendable({ kind, player: seat }, children);
  const space = (steps) => svg("circle", { cx: x(steps), cy: Y + 8, r: Math.min(7, step * 0.4), fill: "#fff", stroke: "#b99a62", "stroke-width": 0.8 });

  function placed(steps, index) {
    const stacked = index - path.indexOf(steps);
    return piece(x(steps) + stacked * 7, Y - 3 - stacked * 5, 34);
  }

  // On a long path, the numbers of neighbours would run into one.
  let free = 0;
  const numbers = [...new Set(path)].sort((one, other) => one - other).map((steps) => {
    const at = Math.max(x(steps), free);
    free = at + NUMBER_WIDTH;
    return label(steps, at, 55, 11);
  });

  const somewhere = length === 0 ? roaming + path.length : roaming;
  return picture(400, 62,
    part(["ludo-stands", "ludo-came-out", "ludo-thrown"],
      svg("path", { d: `M60 ${Y + 8}H${FEED + 10}`, stroke: "#ecd6a8", "stroke-width": 20 }),
      somewhere === 0 && times(length, space),
      length > 0 && [path.map(placed), numbers],
      somewhere > 0 && unplaced((FIRST + FEED) / 2, Y, 34, times(somewhere, () => piece))),
    part("ludo-in-barn", sprite("barn", 42, 27, 54, WOOD), times(barn, (index) => piece(42 + (index - (barn - 1) / 2) * 28, 47, 28))),
    part("ludo-at-home", sprite("trough", 364, 36, 52), times(home, (index) => piece(364 + (index - (home - 1) / 2) * 21, 19, 29))));
}

export const draw = (table) => seats(table, () => null, { under: (seat) => lane(table, seat) });

/** The animal that is meant, large among the others on the path. */
export function movePicture({ kind, slots }, table) {
  const { turn, herds } = table.state;
  const piece = animal(table, slots.player ?? turn);
  if (kind === "ludo-arrived") return framed(sprite("trough", 24, 31, 38), sprite("critter", 24, 15, 25));
  if (kind === "ludo-came-out") return framed(sprite("barn", 17, 20, 32, WOOD), sprite("critter", 34, 34, 27));
  if (kind !== "ludo-which") return null;
  if (slots.which === "out") return framed(sprite("barn", 17, 20, 32, WOOD), piece(34, 34, 27));
  const count = new Set(herds[turn].path).size;
  const meant = { back: 0, middle: 1, front: count - 1 }[slots.which];
  const x = (index) => 24 + (index - (count - 1) / 2) * (count > 2 ? 13 : 20);
  return framed(
    svg("path", { d: "M3 42h41l-5-4m5 4l-5 4", fill: "none", "stroke-width": 2 }),
    svg("g", { opacity: 0.35 }, times(count, (index) => index !== meant && piece(x(index), 30, 15))),
    piece(x(meant), 20, 27));
}
