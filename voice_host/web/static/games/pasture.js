// The path as far as it has been named. The hidden cards lie in no order: they give no hint.

import { drawn, icon, picture, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { HEIGHT, inward, meadow, ring, WIDTH } from "./ring.js";
import { seats } from "./seats.js";

export const EMBLEM = "sheep";
const CARDS = 16;

const animal = (card) => (drawn(card) ? card : "other-animal");

export function draw(table) {
  const { facts, farmer, piles, walk } = table.state;
  const length = facts["pasture.path_length"] ?? 0;
  const { at, radius } = ring(length || 1);
  const found = piles.flat();
  const shows = (index) => facts[`pasture.spaces.${index}`];

  function space(index) {
    const { x, y } = at(index);
    const gone = found.includes(shows(index)) || found.includes(`${shows(index)}-${index}`);
    const outline = index === farmer ? { stroke: "#c2492f", "stroke-width": 3.5 } : { stroke: "#b99a62" };
    return [
      svg("circle", { cx: x, cy: y, r: radius, fill: "#fffaf0", ...outline }),
      shows(index) && svg("g", { opacity: gone ? 0.3 : 1 }, sprite(shows(index), x, y, radius * 1.6)),
    ];
  }

  const { x, y } = inward(at(farmer), 36);
  const sought = walk !== null && shows(farmer);
  const heap = times(CARDS - found.length, (index) => sprite("tile", 150 + index * 2 - (sought ? 14 : -34), 150 - index * 2, 58));
  return [
    picture(WIDTH, HEIGHT, meadow(), times(length, space), heap,
      sought && [svg("circle", { cx: 250, cy: 135, r: 42, fill: "#fff" }), sprite(sought, 250, 135, 64)],
      sprite("farmer", x, y, 46)),
    seats(table, (seat) => piles[seat].map((card) => icon(animal(card)))),
  ];
}
