// What was heard, what else it may have been, the reply, and what may be asked.

import { tapButton, typingForm } from "./answering.js";
import { icon } from "./art.js";
import { pictureOf } from "./moves.js";
import { html } from "./dom.js";
import { meter } from "./meter.js";
import { openSheet } from "./sheet.js";
import { text } from "./texts.js";

const MOST_RIVALS = 3;

const sentences = (list) => list.map(({ text: words, lang }) => html("span", { lang }, `${words} `));

function understood({ heard, verdict }) {
  return heard !== null && [html("small", {}, text("heard")), html("q", {}, heard), verdict === "ask" && "?"];
}

const missed = ({ guess }) =>
  [html("small", {}, text(guess === null ? "no-answer" : "missed")), guess !== null && [html("q", {}, guess), "?"]];

function rivals(table) {
  const { instead } = table;
  if (instead.length === 0) return null;
  const chip = (move) => tapButton(move.meaning, { "aria-label": `${text("it-was")} ${move.text}` },
    move.kind === "dots" ? pictureOf(move, table) : move.text);
  const meaning = instead.map((move) => move.meaning);
  const others = table.verdict !== "ask" && html("button", { "data-key": "instead", onclick: () => openSheet("put-right", { meaning }) }, text("misheard"));
  return html("span", { class: "instead" }, instead.length <= MOST_RIVALS ? [html("small", {}, text("it-was")), instead.map(chip)] : others);
}

/** `word` is the last speech, if the referee has a microphone. */
export const hearing = (table, word) => [
  html("p", { class: `heard ${word?.missed ? "ignore" : table.verdict}` },
    word?.missed ? missed(word) : understood(table), word && meter(word, word.missed || table.verdict === "ask")),
  word?.missed ? word.teaches && html("small", {}, text("tap-teaches")) : rivals(table),
];

/** A reply that is longer than its room is cut off, and then its button shows. */
export const reply = ({ said, asked, verdict }) => said.length + asked.length > 0 && [
  icon("speech"),
  html("p", { class: `told ${verdict}` }, sentences(said), asked.length > 0 && html("b", { class: "asked" }, sentences(asked))),
  html("button", { "data-key": "reply", onclick: () => openSheet("reply") }, text("read-all")),
];

export const asking = ({ questions }) => [
  html("div", { class: "questions" }, questions.map(({ meaning, text: words }) => tapButton(meaning, {}, words))),
  typingForm(text("ask-field"), text("ask")),
];
