// Our drawings, as elements for a page (`icon`) or for a picture (`sprite`).

import { element, html, svg } from "./dom.js";

const SHEETS = ["animals", "things", "pieces"];
const SIZE = 48;
const BADGES = ["#c2492f", "#1f7a8c", "#a23b8f", "#5d7a1f", "#5b54c4", "#a2630f"];
export const PAINTS = {
  red: "#e5483f", blue: "#3b82e0", green: "#43a556", yellow: "#ffd23f", white: "#ffffff",
  orange: "#f58a2a", purple: "#8a55c7", pink: "#f7a1c8", brown: "#8b5a33", black: "#2b2b2b",
};
const UNPAINTED = "#c9a27a";
const library = element("svg", { class: "library", "aria-hidden": "true" });

export async function loadArt() {
  const sources = await Promise.all(SHEETS.map(async (name) => (await fetch(`art/${name}.svg`)).text()));
  const parser = new DOMParser();
  library.replaceChildren(...sources.map((source) => parser.parseFromString(source, "image/svg+xml").querySelector("defs")));
  document.body.append(library);
}

export const drawn = (name) => library.getElementById(String(name)) !== null;

const centred = (x, y, size) => `translate(${x - size / 2} ${y - size / 2}) scale(${size / SIZE})`;

/** A drawing of `size`, centred on x and y. */
export const sprite = (name, x, y, size, color = UNPAINTED) =>
  svg("use", { href: `#${name}`, transform: centred(x, y, size), color });

export const label = (words, x, y, size, attributes = {}) =>
  svg("text", { x, y: y + size * 0.35, "font-size": size, ...attributes }, words);

export const picture = (width, height, ...children) =>
  svg("svg", { class: "art picture", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, children);

/** The attribute by which a part of a picture names its repairs. `narrowing.js` matches them. */
export const about = (wanted) => ({ "data-about": JSON.stringify(wanted) });

export const mendable = (wanted, ...children) => svg("g", about(wanted), children);

export const framed = (...children) =>
  svg("svg", { class: "art icon", viewBox: `0 0 ${SIZE} ${SIZE}`, "aria-hidden": "true" }, children);

export const icon = (name, color = UNPAINTED) => framed(svg("use", { href: `#${name}`, color }));

/** An icon in the colour of the text beside it. */
export const sign = (name) => icon(name, null);

let badges = new Map();

/** The referee hands out a number to each player. */
export function useBadges(table) {
  badges = new Map(table.players.map((name, seat) => [name, table.badges[seat]]));
}

const badgeOf = (name) => (badges.get(name) ?? 0) % BADGES.length;

export const colourOf = (name) => BADGES[badgeOf(name)];

/** A shape, a colour and an initial, by which a child who cannot read finds themselves. */
export function badgeAt(name, x, y, size) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "";
  return svg("g", { transform: centred(x, y, size) },
    svg("use", { href: `#badge-${badgeOf(name)}`, color: colourOf(name), stroke: "#fff" }),
    label(initial, 24, 24, 25, { class: "light" }));
}

export const badge = (name) => framed(badgeAt(name, 24, 24, SIZE));

export const nameTag = (name) => html("bdi", { class: "name" }, name);

/** Pieces whose place the record does not know, in a dashed bubble. Each is `(x, y, size) => drawing`. */
export function unplaced(x, y, size, pieces) {
  const width = (pieces.length + 0.9) * size;
  const left = x - width / 2;
  return svg("g", { class: "unplaced" },
    svg("rect", { x: left, y: y - size * 0.62, width, height: size * 1.24, rx: size * 0.6, fill: "#fffdf8", "stroke-dasharray": "3 5" }),
    pieces.map((piece, index) => piece(left + (index + 0.65) * size, y, size)),
    label("?", left + width - size * 0.42, y, size * 0.65));
}

/** A playing card, as tall as `size`. */
export const cardAt = (colour, name, x, y, size) =>
  svg("g", { transform: centred(x, y, size) },
    svg("rect", { x: 6, y: 1, width: 36, height: 46, rx: 5, fill: PAINTS[colour] ?? "#fff", "stroke-width": 1 }),
    svg("rect", { x: 9, y: 7, width: 30, height: 34, rx: 4, fill: "#fff", stroke: "none" }),
    sprite(name, 24, 24, 27, PAINTS[colour]));
