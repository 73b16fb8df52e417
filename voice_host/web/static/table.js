// The Table screen. It never scrolls as a whole: the turn, the question and the answers stay in sight.

import { markReadiness, tapButton, typingForm } from "./answering.js";
import { badge, colourOf, icon, nameTag, sign, useBadges } from "./art.js";
import { showBoard, view } from "./board.js";
import { showChoices } from "./choices.js";
import { html, refill } from "./dom.js";
import { openSheet, sheetParts, showSheet } from "./sheet.js";
import { hearing, reply } from "./talk.js";
import { game, text } from "./texts.js";

const RESTING = ["paused", "dozing", "asleep"];

const part = (tag, name, attributes = {}) => html(tag, { class: name, tabindex: -1, ...attributes });
const banner = part("h1", "banner");
const next = part("section", "next");
const ear = part("section", "ear");
const said = part("section", "said", { "aria-live": "polite" });
const naming = part("section", "naming");
const choices = part("section", "choices");
const controls = part("section", "controls");

export const tableScreen = html("div", { class: "table", onkeydown: ignoreHeldKey },
  html("div", { class: "side" }, banner, next, view),
  html("div", { class: "side" }, ear, said, naming, choices, controls),
  sheetParts);

let table = null;
let word = null;

function ignoreHeldKey(event) {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function headline() {
  const { winners, turn } = table;
  if (table.phase === "asleep") return [icon("moon"), html("span", {}, text("asleep"))];
  if (table.over && winners.length === 0) return [icon("moon"), html("span", {}, text("nobody-won"))];
  if (table.over) {
    const names = winners.map((name) => html("span", { class: "winner" }, badge(name), nameTag(name)));
    return [icon("crown"), html("span", {}, html("small", {}, text("winners")), names)];
  }
  const title = table.game && game(table.game).title;
  if (RESTING.includes(table.phase)) return [icon("sleepy"), html("span", {}, html("small", {}, title), text("paused"))];
  if (turn === null) return [icon("farmer"), html("span", {}, title ?? text("welcome"))];
  return [badge(turn), html("span", {}, html("small", {}, title), nameTag(turn))];
}

function showBanner() {
  const someone = table.turn !== null && !RESTING.includes(table.phase);
  banner.classList.toggle("someone", someone);
  banner.classList.toggle("won", table.phase === "finished" && table.winners.length > 0);
  banner.style.setProperty("--player", someone ? colourOf(table.turn) : "");
  banner.style.setProperty("--letters", (table.over ? table.winners.join("  ") : table.turn ?? "").length);
  refill(banner, headline());
}

const command = (name, picture, attributes = {}) => table.commands.includes(name) &&
  tapButton(`command:${name}`, attributes, sign(picture), text(name));

const opener = (name, picture) =>
  html("button", { "data-key": name, onclick: () => openSheet(name) }, sign(picture), text(`${name}-short`));

/** How to go on while nothing is asked. It lies far from where the last answer was tapped. */
function waysOn() {
  const primary = { class: "primary", onward: true };
  const newGame = html("a", { class: "button", href: "#family", "data-key": "new" }, icon("dots-3"), text("new-game"));
  if (table.phase === "idle") return [command("lets-play", "play", primary), newGame];
  if (table.phase === "finished") return [command("play-again", "again", primary), newGame];
  return table.commands.includes("continue") && RESTING.includes(table.phase) && [command("continue", "play", primary), newGame];
}

function commands() {
  const playing = table.state !== null && !table.over && !RESTING.includes(table.phase);
  return [
    command("undo", "undo"), command("repeat", "loudspeaker"), playing && command("pause", "pause"),
    table.state !== null && table.phase !== "asleep" && opener("put-right", "pencil"), opener("more", "ellipsis"),
  ];
}

export function showWord(latest) {
  word = latest;
  if (table !== null) refill(ear, hearing(table, word));
  markReadiness();
}

export function showTable(latest) {
  table = latest;
  Object.assign(tableScreen.dataset, { revision: table.revision, phase: table.phase });
  useBadges(table);
  showBanner();
  refill(next, waysOn());
  refill(said, reply(table));
  refill(naming, (table.phase === "players" || table.choices.some(({ kind }) => kind === "name")) && typingForm(text("new-name"), text("add")));
  showChoices(choices, table);
  refill(controls, commands());
  showSheet(table);
  showWord(word);
  showBoard(table);
}
