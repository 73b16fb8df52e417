// The cards to print, the past games, and saving or erasing all that is remembered.

import { post, upload } from "../api.js";
import { icon } from "../art.js";
import { html } from "../dom.js";
import { emblem } from "../games/index.js";
import { game, games, language, text } from "../texts.js";
import { toast } from "../toast.js";
import { dangerButton, fileButton, hint, languageOptions } from "./fields.js";

const entry = (id, ...content) =>
  html("li", {}, emblem(id), html("div", {}, html("b", {}, game(id)?.title ?? id), content));

const cardLinks = ({ id }) => entry(id, html("div", { class: "row" }, languageOptions().map(([lang, name]) =>
  html("a", { href: `card.html?game=${id}&lang=${lang}`, lang, "data-key": `card-${id}-${lang}` }, name))));

export const cardsPanel = () => html("ul", { class: "entries" }, games().map(cardLinks));

function result({ winners, given_up: givenUp }) {
  if (winners === null) return text(givenUp ? "given-up" : "unfinished");
  return winners.length > 0 ? [icon("crown"), winners.join(", ")] : text("nobody-won");
}

function pastGame(past) {
  const when = new Date(past.started).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  return entry(past.game, html("small", {}, `${when} · ${past.players.join(", ")}`), html("p", {}, result(past)));
}

export const historyPanel = ({ history }) =>
  (history.length > 0 ? html("ul", { class: "entries" }, history.map(pastGame)) : hint(text("no-games")));

export const backupPanel = (family) => [
  hint(text("backup-what")),
  html("div", { class: "row" },
    html("a", { class: "button", href: "api/backup", download: "", "data-key": "backup" }, text("backup-save")),
    fileButton("restore", text("restore"), async (file) => confirm(text("really-restore"))
      && await family.change(upload("api/restore", file)) && toast(text("restored")))),
];

export const erasePanel = (family) => [
  hint(text("erase-what")),
  dangerButton("erase-everything", text("erase"), `${text("erase-what")} ${text("really-erase")}`,
    async () => await family.change(post("api/erase", { erase: "everything" })) && toast(text("erased"))),
];
