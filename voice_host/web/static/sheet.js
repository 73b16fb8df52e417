// The sheet over the table, with everything that the referee would understand beside the answers.

import { GLANCE, holdAnswers, markReadiness, NEXT_CHILD, tapButton } from "./answering.js";
import { get } from "./api.js";
import { sign } from "./art.js";
import { element, groupBy, html, refill } from "./dom.js";
import { movePicture, pictureOf } from "./moves.js";
import { branches, matches, openSlots, trail } from "./narrowing.js";
import { areNumbers } from "./pages.js";
import { text } from "./texts.js";
import { attempt } from "./toast.js";

// These have their own buttons on the table.
const IN_REACH = ["undo", "repeat", "pause", "once-more"];
const SECTIONS = {
  "put-right": ["doubts", "corrections", "repairs"],
  more: ["evening", "commands", "queries", "house-rules"],
};

const sheet = element("dialog", { class: "sheet", onkeydown: ({ key }) => key === "Escape" && close() });
export const sheetParts = [sheet, element("div", { class: "shade", onclick: () => close() })];
let table;
let offers = [];
let title;
let steps = [];

// An open sheet has an entry in the browser's history, so that Back closes it.
addEventListener("popstate", () => sheet.close());

function close() {
  if (sheet.open && history.state?.sheet) history.back();
  sheet.close();
}

/** The answers come to light under the finger. */
function said() {
  close();
  holdAnswers(NEXT_CHILD, "onward");
}

function go(next) {
  steps = next;
  holdAnswers(GLANCE);
  draw();
  sheet.querySelector(".offers").scrollTop = 0;
}

/** A picture of what all these moves have in common. A game's module draws only whole moves. */
function commonPicture(moves) {
  const open = openSlots(moves);
  const slots = Object.entries(moves[0].slots).filter(([name]) => !open.includes(name));
  return movePicture({ kind: "", slots: Object.fromEntries(slots) }, table.players);
}

const say = (move, attributes, ...content) => tapButton(move.meaning, { ...attributes, taken: said }, content);

function row({ about, moves, label }) {
  const [move] = moves;
  if (!about) return say(move, {}, pictureOf(move, table), html("span", {}, label));
  const onclick = () => go([...steps, { ...about, section: move.section }]);
  return html("button", { class: "branch", "data-key": JSON.stringify(about), onclick },
    commonPicture(moves), html("span", {}, label));
}

function section([name, moves]) {
  const top = steps.length === 0;
  const pad = () => [...moves].sort((one, other) => one.slots.n - other.slots.n).map((move) => say(move, { class: "number", "aria-label": move.text }, move.slots.n));
  return html("section", { "data-key": name },
    html("h3", {}, (!top && trail(moves)) || text(`sheet-${name}`)),
    !top && areNumbers(moves)
      ? html("div", { class: "buttons numbers" }, pad())
      : html("div", { class: "rows" }, branches(moves, top).map(row)));
}

function content() {
  if (title === "reply") return table.said.map(({ text: words, lang }) => html("p", { lang }, words));
  // Nothing is played in a pause, not even a repair. The sheet stays, and fills when play goes on.
  if (title === "put-right" && ["paused", "dozing"].includes(table.phase)) {
    return [html("p", {}, text("continue-first")), tapButton("command:continue", { class: "primary" }, text("continue"))];
  }
  const picked = () => offers.filter((move) => !IN_REACH.includes(move.kind) && steps.every((step) => matches(move, step)));
  // The game may have moved on, or the tapped thing may have no repair.
  while (steps.length > 0 && picked().length === 0) steps = steps.slice(0, -1);
  const found = groupBy(picked(), (move) => move.section);
  const names = steps.length > 0 ? [...found.keys()] : SECTIONS[title].filter((name) => found.has(name));
  return names.map((name) => section([name, found.get(name)]));
}

function draw() {
  const shown = content();
  refill(sheet,
    html("header", {},
      steps.length > 0 && html("button", { "data-key": "back", "aria-label": text("back"), onclick: () => go(steps.slice(0, -1)) }, sign("arrow-left")),
      html("h2", {}, text(title)),
      html("button", { "data-key": "close", "aria-label": text("close"), onclick: close }, sign("cross"))),
    html("div", { class: "offers" }, shown));
  markReadiness();
}

/** Whether the offers could be had. Those of another screen are dropped: a newer one follows. */
async function load() {
  const answer = await attempt(get("api/offers"));
  if (answer?.revision === table.revision) offers = answer.offers;
  return answer !== null;
}

export async function openSheet(name, ...abouts) {
  offers = [];
  if (!await load()) return;
  title = name;
  go(abouts);
  if (!history.state?.sheet) history.pushState({ sheet: true }, "");
  // Not modal, which would cover the messages.
  sheet.show();
}

export async function showSheet(latest) {
  table = latest;
  if (sheet.open && await load()) draw();
}
