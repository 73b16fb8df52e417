// The game's picture and the last moves, in whatever room the answers leave.

import { badge, nameTag } from "./art.js";
import { element, html, refill } from "./dom.js";
import { drawing, welcome } from "./games/index.js";
import { openSheet } from "./sheet.js";
import { text } from "./texts.js";

const SMALLEST = 0.6;

const picture = element("section", { class: "board", onclick: repair });
const recent = element("section", { class: "recent" });
export const view = element("div", { class: "view", tabindex: -1 }, picture, recent);
let repairable = false;

/** A tap opens the repairs, narrowed down by each part of the picture that it lies in. */
function repair(event) {
  const parts = event.composedPath().filter((part) => part.dataset?.about).reverse();
  if (repairable) openSheet("put-right", ...parts.map((part) => ({ section: "repairs", ...JSON.parse(part.dataset.about) })));
}

/** Shrinks the picture as far as it stays legible, and then scrolls to the child in turn. */
function fit() {
  const scale = Math.min(Math.max(view.clientHeight / picture.offsetHeight, SMALLEST), 1);
  picture.style.transform = `scale(${scale})`;
  picture.style.marginBottom = `${(scale - 1) * picture.offsetHeight}px`;
  const seat = picture.querySelector("[aria-current]");
  const hidden = seat ? seat.getBoundingClientRect().bottom - view.getBoundingClientRect().bottom : -Infinity;
  view.scrollTop = Math.max(view.scrollTop + hidden, 0);
}

new ResizeObserver(() => requestAnimationFrame(fit)).observe(view);

export function showBoard(table) {
  repairable = table.state !== null && table.phase !== "asleep";
  refill(picture, table.state ? drawing(table).draw(table) : welcome(table));
  const moves = table.recent.map(([name, phrase]) =>
    html("li", {}, name !== null && [badge(name), nameTag(name)], html("span", {}, phrase)));
  refill(recent, moves.length > 0 && [html("h2", {}, text("recent")), html("ol", {}, moves.reverse())]);
  fit();
}
