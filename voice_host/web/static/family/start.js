// Starting a game: which one, and who plays, in the order of their seats.

import { post } from "../api.js";
import { nameTag, sign } from "../art.js";
import { html } from "../dom.js";
import { emblem } from "../games/index.js";
import { game, games, language, text } from "../texts.js";
import { attempt, toast } from "../toast.js";
import { hint, tick } from "./fields.js";
import { addNames, nameForm } from "./players.js";

let chosen = null;
let picked = null;
let withReferee = false;
let starting = false;

const toggle = (key, pressed, onclick, ...content) =>
  html("button", { "data-key": key, "aria-pressed": String(pressed), onclick }, content);

const counts = ({ fewest, most }) => text("player-range", { fewest, most });

const seatsFit = (players, referee) =>
  players.length > 0 && players.length + referee >= game(chosen).fewest && players.length + referee <= game(chosen).most;

/** A name that is still in the field is meant to play too. */
async function start(family, seated, referee, seat) {
  const field = document.querySelector("[data-key=guest]");
  const typed = field.value.trim() === "" ? [] : await addNames(field, family, seat);
  if (typed === null) return;
  const players = [...new Set([...seated, ...typed])];
  if (!seatsFit(players, referee)) return toast(`${game(chosen).title}: ${counts(game(chosen))}`);
  if (family.running() && !confirm(text("really-start"))) return;
  if (await attempt(post("api/start", { game: chosen, players, referee, lang: language() }))) location.hash = "#table";
}

export function startPanel(family) {
  const known = family.players.map((player) => player.name);
  chosen ??= family.history.find((past) => game(past.game))?.game ?? games()[0].id;
  const last = (family.history[0]?.players ?? []).map((name) => known.find((each) => each.toLowerCase() === name.toLowerCase()));
  const players = (picked ?? last).filter((name) => known.includes(name));
  const referee = withReferee && game(chosen).referee;
  const seatAll = (names) => { picked = [...new Set([...(picked ?? players), ...names])]; };

  async function begin() {
    if (starting) return;
    starting = true;
    await start(family, players, referee, seatAll).finally(() => { starting = false; });
  }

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
    nameForm("guest", family, seatAll),
    game(chosen).referee && tick("referee", text("referee-plays"), referee, (checked) => { withReferee = checked; family.redraw(); }),
    html("button", { class: "primary wide", "data-key": "begin", onclick: begin },
      sign("play"), text("begin", { title: game(chosen).title })),
  ];
}
