// What was heard, what else it may have been, the reply, and the open question.

import { tapButton } from "./answering.js";
import { icon } from "./art.js";
import { pictureOf } from "./choices.js";
import { html } from "./dom.js";
import { meter } from "./meter.js";
import { openSheet } from "./sheet.js";
import { text } from "./texts.js";

const MOST_RIVALS = 6;

const sentences = (list) => list.map(({ text: words, lang }) => html("span", { lang }, `${words} `));

function understood({ heard, verdict }) {
  return heard !== null && [html("small", {}, text("heard")), html("q", {}, heard), verdict === "ask" && "?"];
}

const missed = ({ guess }) =>
  [html("small", {}, text(guess === null ? "no-answer" : "missed")), guess !== null && [html("q", {}, guess), "?"]];

function rivals(table) {
  const { instead } = table;
  if (instead.length === 0) return null;
  const signs = instead.map((move) => pictureOf(move, table) ?? (move.kind === "number" ? move.slots.n : null));
  const distinct = new Set(signs.map((sign) => sign?.outerHTML ?? sign)).size === signs.length && !signs.includes(null);
  const chip = (move, index) => tapButton(move.meaning, { "aria-label": `${text("it-was")} ${move.text}` }, signs[index]);
  const meaning = instead.map((move) => move.meaning);
  return html("span", { class: "instead" }, distinct && instead.length <= MOST_RIVALS
    ? [html("small", {}, text("it-was")), instead.map(chip)]
    : html("button", { "data-key": "instead", onclick: () => openSheet("put-right", { meaning }) }, text("misheard")));
}

/** `word` is the last speech, if the referee has a microphone. */
export const hearing = (table, word) => [
  html("p", { class: `heard ${word?.missed ? "ignore" : table.verdict}` },
    word?.missed ? missed(word) : understood(table), word && meter(word, word.missed || table.verdict === "ask")),
  word?.missed ? word.teaches && html("small", {}, text("tap-teaches")) : rivals(table),
];

export const reply = ({ said, asked }) => [icon("speech"), html("div", {},
  said.length > 0 && html("p", { class: "told", "data-key": "told", tabindex: -1 }, html("span", {}, sentences(said))),
  html("p", { class: "asked" }, sentences(asked)))];
