// The Table screen. It never scrolls as a whole: the turn, the question and the answers stay in sight.

import { markReadiness, tapButton, typingForm } from "./answering.js";
import { badge, colourOf, icon, nameTag, sign, useBadges } from "./art.js";
import { showBoard, view } from "./board.js";
import { element, html, refill } from "./dom.js";
import { languageBar } from "./languages.js";
import { showRows } from "./rows.js";
import { openSheet, sheetParts, showSheet } from "./sheet.js";
import { asking, hearing, reply } from "./talk.js";
import { game, text } from "./texts.js";

const RESTING = ["paused", "dozing", "asleep"];

const part = (tag, name, attributes = {}) => element(tag, { class: name, tabindex: -1, ...attributes });
const banner = part("h1", "banner");
const notes = part("section", "notes");
const next = part("section", "next");
const ear = part("section", "ear");
const said = part("section", "said", { "aria-live": "polite" });
const naming = part("section", "naming");
const choices = part("section", "choices");
const ask = part("section", "ask");
const controls = part("section", "controls");

export const tableScreen = element("div", { class: "table", onkeydown: ignoreHeldKey },
  element("div", { class: "side" }, banner, notes, next, view),
  element("div", { class: "side" }, ear, said, naming, choices, ask, controls),
  ...sheetParts);

const markCutOff = () => said.classList.toggle("long", said.querySelector(".told")?.scrollHeight > said.clientHeight + 2);
new ResizeObserver(() => requestAnimationFrame(markCutOff)).observe(said);

let table = null;
let status = { word: null, now: 0 };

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

/** What runs beside the game, who has been seated so far, and before a game the languages. */
function standing() {
  const minutes = table.time_is_up && Math.max(Math.ceil((table.time_is_up - status.now) / 60), 1);
  return [
    table.last_round && html("span", {}, icon("moon"), text("last-round")),
    minutes && html("span", {}, icon("sleepy"), text("minutes-left", { minutes })),
    table.seated.length > 0 && html("span", { class: "seated" }, text("seated"), table.seated.map((name) => [badge(name), nameTag(name)])),
    ["idle", "game", "asleep"].includes(table.phase) && languageBar(),
  ];
}

export function showStanding(latest) {
  status = latest;
  if (table === null || !tableScreen.isConnected) return;
  refill(ear, hearing(table, status.word));
  refill(notes, standing());
  markReadiness();
}

export function showTable(latest) {
  table = latest;
  Object.assign(tableScreen.dataset, { revision: table.revision, phase: table.phase });
  useBadges(table);
  showBanner();
  refill(next, waysOn());
  refill(said, reply(table));
  const names = table.phase === "players" || table.rows.some((row) => row.answers.some(({ kind }) => kind === "name"));
  refill(naming, names && typingForm(text("new-name"), text("add")));
  showRows(choices, table);
  refill(ask, !names && asking(table));
  refill(controls, commands());
  showSheet(table);
  showStanding(status);
  showBoard(table);
  markCutOff();
}
