// Starting a game: which one, and who plays, in the order of their seats.

import { post } from "../api.js";
import { nameTag, sign } from "../art.js";
import { html } from "../dom.js";
import { emblem } from "../games/index.js";
import { game, games, language, text } from "../texts.js";
import { attempt } from "../toast.js";
import { hint, tick } from "./fields.js";
import { nameForm } from "./players.js";

let chosen = null;
let picked = null;
let withReferee = false;
let starting = false;

const toggle = (key, pressed, onclick, ...content) =>
  html("button", { "data-key": key, "aria-pressed": String(pressed), onclick }, content);

const counts = ({ fewest, most }) => text("player-range", { fewest, most });

async function start(family, players, referee) {
  if (starting || (family.running() && !confirm(text("really-start")))) return;
  starting = true;
  const started = await attempt(post("api/start", { game: chosen, players, referee, lang: language() }));
  starting = false;
  if (started) location.hash = "#table";
}

export function startPanel(family) {
  const known = family.players.map((player) => player.name);
  chosen ??= family.history.find((past) => game(past.game))?.game ?? games()[0].id;
  const last = (family.history[0]?.players ?? []).map((name) => known.find((each) => each.toLowerCase() === name.toLowerCase()));
  const players = (picked ?? last).filter((name) => known.includes(name));
  const referee = withReferee && game(chosen).referee;
  const seats = players.length + referee;
  const fits = players.length > 0 && seats >= game(chosen).fewest && seats <= game(chosen).most;

  const gameButton = (each) => toggle(`game-${each.id}`, each.id === chosen,
    () => { chosen = each.id; family.redraw(); },
    emblem(each.id), html("b", {}, each.title),
    html("small", {}, counts(each), each.age !== null && `, ${text("from-age", { age: each.age })}`));

  function seat(name, seated) {
    picked = [...players.filter((other) => other !== name), ...(seated ? [name] : [])];
    family.redraw();
  }

  const playerButton = (name) => toggle(`seat-${name}`, players.includes(name),
    () => seat(name, !players.includes(name)),
    players.includes(name) && html("b", { class: "seat-number" }, players.indexOf(name) + 1), nameTag(name));

  return [
    html("div", { class: "games" }, games().map(gameButton)),
    html("h3", {}, text("who-plays")),
    hint(text("seat-order")),
    html("div", { class: "row" }, known.map(playerButton)),
    nameForm("guest", family, (names) => { picked = [...new Set([...(picked ?? players), ...names])]; }),
    game(chosen).referee && tick("referee", text("referee-plays"), referee, (checked) => { withReferee = checked; family.redraw(); }),
    html("button", { class: "primary wide", "data-key": "begin", disabled: !fits, onclick: () => start(family, players, referee) },
      sign("play"), fits ? text("begin", { title: game(chosen).title }) : `${game(chosen).title}: ${counts(game(chosen))}`),
  ];
}
