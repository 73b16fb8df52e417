// The page: pairs if it must, follows the referee, and shows the screen that the address names.

import { answerTo, holdAnswers, markReadiness } from "./answering.js";
import { follow, get, pause } from "./api.js";
import { icon, loadArt, sign } from "./art.js";
import { keepAwake } from "./awake.js";
import { html, refill } from "./dom.js";
import { familyScreen, openFamily } from "./family/screen.js";
import { pair } from "./pairing.js";
import { showTable, showWord, tableScreen } from "./table.js";
import { loadLanguage, ownLanguage, text, useLanguage } from "./texts.js";

const STATUS_SIGNS = { listening: "microphone", "not-listening": "microphone-off", connecting: "again" };
const tabs = html("nav");
const status = html("p");
const main = document.querySelector("main");
let table = null;
let languages = [];

const onFamily = () => location.hash === "#family";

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
  if (onFamily()) await openFamily(table, table.table_lang ?? ownLanguage(languages));
  else {
    useLanguage(table.lang);
    showTable(table);
  }
  showHeader();
  const screen = onFamily() ? familyScreen : tableScreen;
  if (main.firstChild !== screen) {
    main.replaceChildren(screen);
    scrollTo(0, 0);
    markReadiness();
  }
}

async function receive(message) {
  showStatus(message.status.listening ? "listening" : "not-listening");
  if (message.table) {
    await loadLanguage(message.table.lang);
    table = message.table;
    answerTo(table, message.status.unsettled);
    keepAwake(table.phase);
    await show();
  }
  showWord(message.status.word);
}

/** Resolves when the connection has ended, to whether the next should be made at once. */
async function connect() {
  const door = await get("api/door");
  languages = door.languages;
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
