// The path as far as it has been named. The hidden cards lie in no order: they give no hint.

import { drawn, icon, mendable, picture, sprite, unplaced } from "../art.js";
import { svg, times } from "../dom.js";
import { HEIGHT, inward, meadow, ring, WIDTH } from "./ring.js";
import { rows } from "./rows.js";
import { seats } from "./seats.js";

export const EMBLEM = "sheep";
const CARDS = 16;
const PATH = ["pasture-shows", "pasture-length", "pasture-other-path"];

const animal = (card) => (drawn(card) ? card : "other-animal");
const figure = (x, y, size) => sprite("farmer", x, y, size);

export function draw(table) {
  const { facts, farmer, lost, piles, walk, cards, search } = table.state;
  const length = facts["pasture.path_length"] ?? 0;
  const { at, radius } = ring(length || 1);
  const followed = length > 0 && !lost;
  const found = piles.flat();
  const shows = (index) => facts[`pasture.spaces.${index}`];

  function space(index) {
    const { x, y } = at(index);
    const gone = found.includes(shows(index)) || found.includes(`${shows(index)}-${index}`);
    const outline = followed && index === farmer ? { stroke: "#c2492f", "stroke-width": 3.5 } : { stroke: "#b99a62" };
    return [
      svg("circle", { cx: x, cy: y, r: radius, fill: "#fffaf0", ...outline }),
      shows(index) && svg("g", { opacity: gone ? 0.3 : 1 }, sprite(shows(index), x, y, radius * 1.6)),
    ];
  }

  const { x, y } = inward(at(farmer), 36);
  const pointing = search.place !== null;
  const sought = !pointing && followed && walk !== null && shows(farmer);
  const heap = times(CARDS - found.length, (index) => sprite("tile", 150 + index * 2 - (sought ? 14 : -34), 150 - index * 2, 58));
  return [
    picture(WIDTH, HEIGHT, meadow(), mendable({ kind: PATH }, times(length, space)), mendable({ kind: "pasture-hidden" },
        pointing ? rows(cards, search.place, "tile", WIDTH / 2, HEIGHT / 2, 32) : heap),
      sought && [svg("circle", { cx: 250, cy: 135, r: 42, fill: "#fff" }), sprite(sought, 250, 135, 64)],
      mendable({ kind: ["pasture-farmer-at", "pasture-farmer-on"] },
        followed ? figure(x, y, 46) : unplaced(pointing ? 92 : WIDTH / 2, pointing ? HEIGHT / 2 : 66, 36, [figure]))),
    seats(table, (seat) => piles[seat].map((card) => icon(animal(card)))),
  ];
}
