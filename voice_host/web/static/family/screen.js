// The Family screen. Every panel is drawn from one overview, which is fetched anew after a change.

import { get } from "../api.js";
import { icon } from "../art.js";
import { element, html, refill } from "../dom.js";
import { languageBar } from "../languages.js";
import { loadLanguage, text, useLanguage } from "../texts.js";
import { attempt } from "../toast.js";
import { boxPanel } from "./box.js";
import { checkPanel } from "./check.js";
import { backupPanel, cardsPanel, erasePanel, historyPanel } from "./records.js";
import { playersPanel } from "./players.js";
import { rulesPanel, settingsPanel } from "./settings.js";
import { startPanel } from "./start.js";

const PANELS = [
  ["start", "dots-3", startPanel], ["players", "farmer", playersPanel], ["check", "microphone", checkPanel],
  ["house-rules", "sheet", rulesPanel], ["settings", "speech", settingsPanel], ["cards", "card-back", cardsPanel],
  ["box", "basket", boxPanel], ["history", "crown", historyPanel], ["backup", "farmhouse", backupPanel],
  ["erase", "broom", erasePanel],
];
let table;
let lang;
let overview;
let shown = "";
let asked = 0;

export const familyScreen = element("div", { class: "family" });

function panel([name, picture, content], family) {
  return html("details", { class: `panel ${name}`, open: name === "start" },
    html("summary", { "data-key": name }, icon(picture), html("h2", {}, text(name))), content(family));
}

function redraw() {
  const family = { ...overview, change, redraw, check: table.check, running: () => table.state !== null && !table.over };
  refill(familyScreen,
    languageBar(),
    overview.faulty && html("p", { class: "panel warning" }, text("settings-faulty")),
    PANELS.map((each) => panel(each, family)));
}

async function load() {
  const mine = ++asked;
  const [latest] = await Promise.all([attempt(get("api/family")), loadLanguage(lang)]);
  if (mine !== asked || location.hash !== "#family") return;
  overview = latest ?? overview;
  useLanguage(lang);
  const drawn = JSON.stringify([lang, overview, table.check]);
  if (overview && drawn !== shown) redraw();
  shown = drawn;
}

/** Awaits a request and shows what is stored then. So a refused change puts its control back. */
async function change(request) {
  const answer = await attempt(request);
  shown = "";
  await load();
  return answer;
}

export function openFamily(latest, language) {
  [table, lang] = [latest, language];
  return load();
}
