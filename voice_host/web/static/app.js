// The page: pairs if it must, follows the referee, and shows the screen that the address names.

import { follow, get, pause } from "./api.js";
import { icon, loadArt, sign } from "./art.js";
import { html, refill } from "./dom.js";
import { familyScreen, openFamily } from "./family/screen.js";
import { pair } from "./pairing.js";
import { holdAnswers, showTable, tableScreen } from "./table.js";
import { loadLanguage, text, useLanguage } from "./texts.js";

const STATUS_SIGNS = { listening: "microphone", "not-listening": "microphone-off", connecting: "again" };
// However late a new screen arrives, a finger may still be on its way to the old one.
const GLANCE_SECONDS = 0.35;
const tabs = html("nav");
const status = html("p");
const main = document.querySelector("main");
let table = null;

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

/** The Table screen speaks to the child in turn. The Family screen keeps the family's language. */
async function show() {
  if (table === null) return;
  if (onFamily()) await openFamily(table);
  else {
    useLanguage(table.lang);
    showTable(table);
  }
  showHeader();
  const screen = onFamily() ? familyScreen : tableScreen;
  if (main.firstChild !== screen) {
    main.replaceChildren(screen);
    scrollTo(0, 0);
  }
}

async function receive(message) {
  showStatus(message.status.listening ? "listening" : "not-listening");
  if (!message.table) return;
  await loadLanguage(message.table.lang);
  holdAnswers(Math.max(message.status.unsettled, table === null ? 0 : GLANCE_SECONDS));
  table = message.table;
  await show();
}

async function connect() {
  const door = await get("api/door");
  if (table === null) {
    await Promise.all([loadArt(), loadLanguage(door.lang)]);
    useLanguage(door.lang);
    showStatus("connecting");
  }
  if (!door.admitted) {
    table = null;
    document.querySelector("header").replaceChildren();
    main.classList.remove("cut-off");
    await pair(main);
  }
  if (location.hash.startsWith("#code=")) history.replaceState(null, "", location.pathname);
  if (!tabs.isConnected) document.querySelector("header").append(tabs, status);
  // In order, though a message may have to wait for its language.
  let handled = Promise.resolve();
  await follow((message) => { handled = handled.then(() => receive(message)).catch(console.error); });
  await handled;
  showStatus("connecting");
  holdAnswers(Infinity);
}

async function run() {
  addEventListener("hashchange", show);
  for (;;) {
    await connect().catch(console.warn);
    await pause();
  }
}

run();
