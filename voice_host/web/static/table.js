// The Table screen. Its parts stay in place, so that the focus and a half-typed line survive a move.

import { post } from "./api.js";
import { badge, colourOf, icon, nameTag, sign } from "./art.js";
import { showChoices } from "./choices.js";
import { html, refill } from "./dom.js";
import { drawing, welcome } from "./games/index.js";
import { game, text } from "./texts.js";
import { attempt } from "./toast.js";

const RESTING = ["paused", "dozing"];

const part = (tag, name, attributes = {}) => html(tag, { class: name, tabindex: -1, ...attributes });
const banner = part("h1", "banner");
const board = part("section", "board");
const talk = part("section", "talk", { "aria-live": "polite" });
const choices = part("section", "choices");
const controls = part("section", "controls");
const recent = part("section", "recent");
const turns = part("div", "turns");
const line = html("input", { maxlength: 200, autocomplete: "off", required: true });
const lineLabel = html("span");
const lineButton = html("button", { "data-answer": true });
const repairTitle = html("summary");
const repair = html("details", { class: "repair" }, repairTitle, turns,
  html("form", { onsubmit: typed }, html("label", {}, lineLabel, line), lineButton));

export const tableScreen = html("div", { class: "table", onkeydown: ignoreHeldKey },
  html("div", { class: "side" }, banner, board),
  html("div", { class: "side" }, talk, choices, controls, repair, recent));

let table = null;
let sending = false;
let settled = true;
let settling;

function ignoreHeldKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function markReadiness() {
  for (const button of tableScreen.querySelectorAll("[data-answer]")) {
    button.setAttribute("aria-disabled", String(sending || !settled));
  }
}

/** Answers wait for so many seconds. The referee would refuse them as the end of a double tap. */
export function holdAnswers(seconds) {
  clearTimeout(settling);
  settled = seconds === 0;
  if (!settled && Number.isFinite(seconds)) settling = setTimeout(() => holdAnswers(0), seconds * 1000);
  markReadiness();
}

async function answer(path, form) {
  if (sending || !settled) return false;
  const { revision } = table;
  sending = true;
  markReadiness();
  const taken = await attempt(post(path, { revision, ...form }));
  sending = false;
  // The next picture is on its way, and brings its own wait.
  if (taken && table.revision === revision) holdAnswers(1);
  markReadiness();
  return taken !== null;
}

const tap = (meaning) => answer("api/tap", { meaning });

async function typed(event) {
  event.preventDefault();
  if (await answer("api/type", { text: line.value })) line.value = "";
}

function headline() {
  const { players, winners, turn } = table;
  if (table.over && winners.length === 0) return [icon("moon"), html("span", {}, text("nobody-won"))];
  if (table.over) {
    const names = winners.map((name) => html("span", { class: "winner" }, badge(players, name), nameTag(name)));
    return [icon("crown"), html("span", {}, html("small", {}, text("winners")), names)];
  }
  const title = table.game && game(table.game).title;
  if (RESTING.includes(table.phase)) return [icon("sleepy"), html("span", {}, html("small", {}, title), text("paused"))];
  if (turn === null) return [icon("farmer"), html("span", {}, title ?? text("welcome"))];
  return [badge(players, turn), html("span", {}, html("small", {}, title), nameTag(turn))];
}

function showBanner() {
  const someone = table.turn !== null && !RESTING.includes(table.phase);
  banner.classList.toggle("someone", someone);
  banner.classList.toggle("won", table.winners.length > 0);
  banner.style.setProperty("--player", someone ? colourOf(table.players, table.turn) : "");
  refill(banner, headline());
}

function showTalk() {
  const sentences = (list) => list.map(({ text: words, lang }) => html("span", { lang }, `${words} `));
  refill(talk,
    table.heard !== null && html("p", { class: `heard ${table.verdict}` },
      html("small", {}, text("heard")), " ", html("q", {}, table.heard), table.verdict === "ask" && " ?"),
    html("p", { class: "said" }, icon("speech"), html("span", {}, sentences(table.said))),
    table.asked.length > 0 && html("p", { class: "asked" }, sentences(table.asked)));
}

const command = (name, picture, kind = "") => html("button",
  { class: kind, "data-key": name, "data-answer": true, onclick: () => tap(`command:${name}`) },
  sign(picture), text(name));

function commands() {
  const undo = command("undo", "undo"), repeat = command("repeat", "loudspeaker");
  const newGame = html("a", { class: "button", href: "#family", "data-key": "new" }, icon("dots-3"), text("new-game"));
  if (table.phase === "idle") return [command("lets-play", "play", "primary"), newGame];
  if (table.phase === "finished") return [undo, command("play-again", "again", "primary"), newGame];
  if (RESTING.includes(table.phase)) return [undo, command("continue", "play", "primary"), newGame];
  if (table.phase === "language") return [repeat];
  return [undo, repeat, table.state ? command("pause", "pause") : newGame];
}

function showRepairs() {
  const { players, state } = table;
  const others = table.phase === "playing" ? players.filter((name, seat) => name !== table.turn && !state.gone.includes(seat)) : [];
  repairTitle.textContent = text(state ? "put-right" : "type");
  lineLabel.textContent = text("type-phrase");
  lineButton.textContent = text("send");
  refill(turns, others.map((name) => html("button",
    { "data-key": name, "data-answer": true, onclick: () => tap(`move:turn player=${players.indexOf(name)}`) },
    badge(players, name), html("span", {}, text("turn-of", { name })))));
}

function showRecent() {
  const moves = table.recent.map(([name, phrase]) =>
    html("li", {}, name !== null && [badge(table.players, name), nameTag(name)], html("span", {}, phrase)));
  refill(recent, moves.length > 0 && [html("h2", {}, text("recent")), html("ol", {}, moves.reverse())]);
}

export function showTable(latest) {
  table = latest;
  tableScreen.dataset.revision = table.revision;
  showBanner();
  refill(board, table.state ? drawing(table).draw(table) : welcome(table));
  showTalk();
  showChoices(choices, table, tap);
  refill(controls, commands());
  showRepairs();
  showRecent();
  markReadiness();
}
