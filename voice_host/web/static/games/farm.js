// The Farm board, with the flowers and large spaces that the table has named.

import { label, mendable, PAINTS, sprite } from "../art.js";
import { svg, times } from "../dom.js";
import { meadow, ring } from "./ring.js";

const REPAIRS = ["track-flower", "track-no-flower", "track-length", "busy-farmer-large"];

function flowers(colours, { x, y }, radius) {
  const spread = colours.length > 1 ? radius * 0.48 : 0;
  return colours.map((colour, index) => {
    const angle = (2 * Math.PI * index) / colours.length;
    return sprite("flower", x + spread * Math.cos(angle), y + spread * Math.sin(angle), radius * (spread ? 0.9 : 1.3), PAINTS[colour]);
  });
}

/** The flower that the table is asked to look for. */
export const sought = ({ waiting }, { x, y }) => Boolean(waiting?.colour) && [
  svg("circle", { cx: x, cy: y, r: 30, fill: "#fff", stroke: "#c2492f", "stroke-width": 3.5 }),
  sprite("flower", x - 7, y, 34, PAINTS[waiting.colour]),
  label("?", x + 17, y, 26),
];

/**
 * The board, and `at(steps)` for the pieces. An uncounted track has only its house.
 * Unless the pieces are `followed`, their steps say nothing about their places.
 */
export function farm({ facts, farmer, winners }) {
  const length = facts["farm.track_length"] ?? 1;
  const large = facts["farm.large_spaces"] ?? [];
  const { at, radius } = ring(length);
  const followed = !farmer.lost && length > 1;
  const next = winners === null && followed ? (farmer.steps + 1) % length : null;

  function space(index) {
    const { x, y } = at(index);
    const size = large.includes(index) ? radius * 1.2 : radius * 0.92;
    const outline = index === next ? { stroke: "#c2492f", "stroke-width": 3.5 } : { stroke: "#b99a62" };
    const colours = facts[`farm.flowers.${index}`] ?? [];
    const disc = svg("circle", { cx: x, cy: y, r: index ? size : 27, fill: large.includes(index) ? "#ffeab0" : "#fffaf0", ...outline });
    if (index > 0) return mendable({ kind: REPAIRS }, disc, flowers(colours, { x, y }, size));
    return [disc, sprite("farmhouse", x, y - 3, 46, "#d9534a"), flowers(colours, { x: x - 20, y: y + 22 }, 14)];
  }

  return { at, radius, large, followed, board: [meadow(), times(length, space)] };
}
