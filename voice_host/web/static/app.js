// The page: pairs if it must, follows the referee, and shows the screen that the address names.

import { answerTo, holdAnswers } from "./answering.js";
import { follow, get, pause } from "./api.js";
import { icon, loadArt, sign } from "./art.js";
import { keepAwake } from "./awake.js";
import { element, html, refill } from "./dom.js";
import { familyScreen, openFamily } from "./family/screen.js";
import { setLanguage } from "./languages.js";
import { pair } from "./pairing.js";
import { showStanding, showTable, tableScreen } from "./table.js";
import { forgetTexts, loadLanguage, ownLanguage, text, useLanguage } from "./texts.js";

const STATUS_SIGNS = { listening: "microphone", "not-listening": "microphone-off", connecting: "again" };
const tabs = element("nav");
const status = element("p");
const main = document.querySelector("main");
let table = null;
let languages = [];

const onFamily = () => location.hash === "#family";

const screenLanguage = ({ lang, table_lang: chosen }) => (chosen === null ? ownLanguage(languages) : lang);

function showStatus(name = status.dataset.name) {
  status.className = `status ${name}`;
  status.dataset.name = name;
  main.classList.toggle("cut-off", name === "connecting");
  refill(status, sign(STATUS_SIGNS[name]), html("span", {}, text(name)));
}

function showHeader() {
  const tab = (name, picture, current) =>
    html("a", { href: `#${name}`, "data-key": name, "aria-current": current && "page" }, picture, text(name));
  refill(tabs, tab("table", icon("dots-3"), !onFamily()), tab("family", icon("farmhouse", "#c2492f"), onFamily()));
  showStatus();
}

/** The Table screen speaks to the child in turn. The Family screen keeps the table's language. */
async function show() {
  if (table === null) return;
  await loadLanguage(screenLanguage(table));
  if (onFamily()) await openFamily(table, table.table_lang ?? ownLanguage(languages));
  const screen = onFamily() ? familyScreen : tableScreen;
  if (main.firstChild !== screen) {
    main.replaceChildren(screen);
    scrollTo(0, 0);
  }
  if (!onFamily()) {
    useLanguage(screenLanguage(table));
    showTable(table);
  }
  showHeader();
}

/** A referee that nobody has given a language takes the first browser's. At its first boot it asks. */
function adoptLanguage({ table_lang: chosen, phase, lang }) {
  if (chosen === null && phase !== "language" && ownLanguage(languages) !== lang) setLanguage(ownLanguage(languages));
}

async function receive(message) {
  showStatus(message.status.listening ? "listening" : "not-listening");
  if (message.table) {
    if (table === null) adoptLanguage(message.table);
    table = message.table;
    answerTo(table, message.status.unsettled);
    keepAwake(table.phase);
    await show();
  }
  showStanding(message.status);
}

/** Resolves when the connection has ended, to whether the next should be made at once. */
async function connect() {
  const door = await get("api/door");
  languages = door.languages;
  // The referee may have been restarted with other games.
  forgetTexts();
  if (!door.admitted) table = null;
  if (table === null) {
    const lang = door.lang ?? ownLanguage(languages);
    await Promise.all([loadArt(), loadLanguage(lang)]);
    useLanguage(lang);
    showStatus("connecting");
  }
  if (!door.admitted) {
    document.querySelector("header").replaceChildren();
    main.classList.remove("cut-off");
    await pair(main);
  }
  if (location.hash.startsWith("#code=")) history.replaceState(null, "", location.pathname);
  if (!tabs.isConnected) document.querySelector("header").append(tabs, status);
  // In order, though a message may have to wait for its language.
  let handled = Promise.resolve();
  const slept = await follow((message) => { handled = handled.then(() => receive(message)).catch(console.error); });
  await handled;
  showStatus("connecting");
  holdAnswers(Infinity);
  return slept;
}

async function run() {
  addEventListener("hashchange", show);
  for (;;) {
    if (!await connect().catch(console.warn)) await pause();
  }
}

run();
