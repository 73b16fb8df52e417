// A round course of spaces, clockwise from the bottom left.

import { svg } from "../dom.js";

export const WIDTH = 400;
export const HEIGHT = 270;
const COURSE = "M38 190V80q0-42 42-42H320q42 0 42 42V190q0 42-42 42H80q-42 0-42-42z";

export const meadow = () => [
  svg("rect", { width: WIDTH, height: HEIGHT, rx: 16, fill: "#c5e4a3", stroke: "none" }),
  svg("path", { d: COURSE, fill: "none", stroke: "#ecd6a8", "stroke-width": 26 }),
];

/** The centres of `count` spaces, and the radius that lets them lie side by side. */
export function ring(count) {
  const course = document.createElementNS("http://www.w3.org/2000/svg", "path");
  course.setAttribute("d", COURSE);
  const step = course.getTotalLength() / count;
  return { at: (space) => course.getPointAtLength((space % count) * step), radius: Math.min(27, step * 0.47) };
}

/** Beside a space, where a piece hides nothing that is printed on it. */
export function inward({ x, y }, distance) {
  const angle = Math.atan2(HEIGHT / 2 - y, (WIDTH / 2 - x) / 2);
  return { x: x + distance * Math.cos(angle), y: y + distance * Math.sin(angle) };
}
