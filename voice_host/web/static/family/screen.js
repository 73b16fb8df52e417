// The Family screen. Every panel is drawn from one overview, which is fetched anew after a change.

import { get } from "../api.js";
import { icon } from "../art.js";
import { html, refill } from "../dom.js";
import { loadLanguage, text, useLanguage } from "../texts.js";
import { attempt } from "../toast.js";
import { boxPanel } from "./box.js";
import { cardsPanel, erasePanel, historyPanel } from "./records.js";
import { playersPanel } from "./players.js";
import { rulesPanel, settingsPanel } from "./settings.js";
import { startPanel } from "./start.js";

const PANELS = [
  ["start", "dots-3", startPanel], ["players", "farmer", playersPanel], ["house-rules", "sheet", rulesPanel],
  ["settings", "speech", settingsPanel], ["cards", "card-back", cardsPanel], ["box", "basket", boxPanel],
  ["history", "crown", historyPanel], ["erase", "broom", erasePanel],
];
const opened = new Set(["start"]);
let table;
let shown = "";
let asked = 0;

export const familyScreen = html("div", { class: "family" });

function panel([name, picture, content], family) {
  const toggled = ({ target }) => (target.open ? opened.add(name) : opened.delete(name));
  return html("details", { class: `panel ${name}`, open: opened.has(name), ontoggle: toggled },
    html("summary", { "data-key": name }, icon(picture), html("h2", {}, text(name))), content(family));
}

/** Redraws, but keeps what is being typed. */
function draw(overview) {
  const family = { ...overview, change, redraw: () => draw(overview), table: () => table };
  const typing = document.activeElement;
  refill(familyScreen, PANELS.map((each) => panel(each, family)));
  const field = document.activeElement;
  if (typing.type === "text" && field.dataset.key === typing.dataset.key && typing.value !== typing.defaultValue) {
    field.value = typing.value;
  }
}

async function load(always) {
  const mine = ++asked;
  const overview = await attempt(get("api/family"));
  if (overview === null) return;
  const lang = overview.settings.language ?? (familyScreen.isConnected ? document.documentElement.lang : table.lang);
  await loadLanguage(lang);
  if (always) shown = "";
  if (mine !== asked || location.hash !== "#family") return;
  useLanguage(lang);
  const latest = JSON.stringify([lang, overview]);
  if (latest !== shown) draw(overview);
  shown = latest;
}

/** Awaits a request and shows the outcome. A refused change puts its control back. */
async function change(request) {
  const answer = await attempt(request);
  await load(true);
  return answer;
}

export function openFamily(latest) {
  table = latest;
  return load(!familyScreen.isConnected);
}
