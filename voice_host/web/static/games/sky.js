// The stars and the moon: bright where they are there, an outline where they are not.

import { sprite } from "../art.js";
import { svg, times } from "../dom.js";

const STARS_IN_ROW = 3;

export const starsInBox = ({ facts }) => facts["pieces.stars"] ?? 6;

export function sky({ x, y, width, height }, places, stars, moon) {
  const rows = Math.ceil(places / STARS_IN_ROW);
  const size = Math.min(40, (height - 12) / rows);
  const star = (index) => sprite(index < stars ? "star" : "no-star",
    x + width * (0.14 + 0.2 * (index % STARS_IN_ROW)),
    y + height / 2 + size * (Math.floor(index / STARS_IN_ROW) - (rows - 1) / 2), size * 0.92);
  return [
    svg("rect", { x, y, width, height, rx: 18, fill: moon ? "#2f3b73" : "#5479bd", stroke: "none" }),
    times(places, star),
    sprite(moon ? "moon" : "no-moon", x + width * 0.82, y + height / 2, 56),
  ];
}
