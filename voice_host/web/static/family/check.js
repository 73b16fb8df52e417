// "Can you hear us?": each child says three words, and the page says what to move or turn.

import { post } from "../api.js";
import { icon, nameTag } from "../art.js";
import { html } from "../dom.js";
import { meter } from "../meter.js";
import { text } from "../texts.js";
import { button, hint } from "./fields.js";

// The referee keeps only the last check. The earlier ones stay here, to compare the seats.
const finished = new Map();

const attemptRow = ({ word, understood, heard, loudness }) => html("li", {},
  icon(understood ? "yes" : "no"), html("b", {}, word),
  !understood && heard !== null && heard !== word && html("small", {}, text("heard"), " ", html("q", {}, heard)),
  loudness ? meter(loudness, !understood) : html("small", {}, text("check-nothing")));

const result = ({ player, attempts, word, advice }, family) => html("fieldset", { "data-key": player },
  html("legend", {}, nameTag(player)),
  html("ul", { class: "attempts" }, attempts.map(attemptRow)),
  advice === null
    ? [html("p", { class: "say", role: "status" }, text("check-say", { word })),
      button("stop-check", text("check-stop"), () => family.change(post("api/check/stop")))]
    : html("p", { class: "advice", role: "status" }, text(`check-${advice}`, { name: player })));

export function checkPanel(family) {
  const { check } = family;
  const names = family.players.length > 0 ? family.players.map(({ name }) => name) : [text("check-anyone")];
  if (check?.advice) finished.set(check.player, check);
  const earlier = [...finished.values()].filter(({ player }) => player !== check?.player);
  const start = (name) => button(`check-${name}`, nameTag(name), () => family.change(post("api/check/start", { name })));
  return [
    hint(text("check-how")),
    html("div", { class: "row" }, names.map(start)),
    [check, ...earlier].filter((each) => names.includes(each?.player)).map((each) => result(each, family)),
  ];
}
