// The printable card of what to say: card.html?game=ludo&lang=de

import { get } from "./api.js";
import { loadArt } from "./art.js";
import { html, refill } from "./dom.js";
import { emblem } from "./games/index.js";
import { movePicture } from "./moves.js";
import { loadLanguage, text, useLanguage } from "./texts.js";

const ROOMY = 8;

const answers = ({ examples, more }) => html("li", {},
  examples.map((move, index) =>
    html("span", { class: "phrase" }, movePicture(move), more && index === examples.length - 1 ? `${move.text}, …` : move.text)));

const list = ([name, phrases]) => phrases.length > 0 && html("section", {},
  html("h2", {}, text(`card-${name}`)), html("ul", {}, phrases.map((phrase) => html("li", {}, phrase))));

const lightWay = ({ how, phrases }) => [
  html("h2", {}, text("card-light")),
  html("p", {}, html("b", {}, phrases.join(" · "))),
  html("p", {}, html("q", {}, how)),
];

async function show() {
  const wanted = new URLSearchParams(location.search);
  const [game, lang] = [wanted.get("game"), wanted.get("lang")];
  const [card] = await Promise.all([
    get(`api/card/${encodeURIComponent(game)}/${encodeURIComponent(lang)}`), loadLanguage(lang), loadArt(),
  ]);
  useLanguage(lang);
  document.title = card.title;
  const main = document.querySelector("main");
  main.classList.toggle("crowded", card.answers.length > ROOMY);
  refill(main,
    html("h1", {}, emblem(game), card.title),
    html("nav", {},
      html("a", { class: "button", href: "./#family" }, text("card-back")),
      html("button", { class: "primary", onclick: () => print() }, text("print"))),
    html("p", {}, card.rules),
    html("h2", {}, text("card-answers")),
    html("ul", { class: "answers" }, card.answers.map(answers)),
    card.light && lightWay(card.light),
    html("div", { class: "lists" }, Object.entries(card.lists).map(list)),
    html("small", {}, text("card-examples")));
}

// The main page can pair this browser, and has links to the cards that exist.
show().catch(() => location.replace("./#family"));
