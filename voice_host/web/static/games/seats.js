// A row for each child: their badge, what they have, and their count.

import { about, badge, colourOf, icon, nameTag } from "../art.js";
import { html, times } from "../dom.js";

const COMING_BACK = { kind: ["someone-joins", "play-with-me"], section: "evening" };

/** `content(seat)` fills each row. `under(seat)` may give it a second line, and `count(seat)` another count. */
export function seats(table, content, { under, count = (seat) => table.score[seat] } = {}) {
  const { players, state } = table;
  const row = (name, seat) => html("li", {
    class: state.gone.includes(seat) && "gone",
    "aria-current": name === table.turn && "true",
    style: { "--player": colourOf(name) },
    // A repair that names nobody is about the child in turn.
    ...about(state.gone.includes(seat) ? COMING_BACK : { player: seat === state.turn ? [seat, ""] : seat }),
  },
  html("span", { class: "who" }, badge(name), nameTag(name), table.winners.includes(name) && icon("crown")),
  html("div", { class: "has" }, content(seat)),
  count && html("b", { class: "count", ...about({ player: seat, n: true }) }, count(seat)),
  under && html("div", { class: "under" }, under(seat)));
  return html("ul", { class: under ? "seats two-lines" : "seats" }, players.map(row));
}

/** Face-down cards, fanned so that a big hand fits. */
export const hand = (count, back = "card-back", attributes = {}) =>
  html("span", { class: "fan", ...attributes }, times(count, () => html("span", {}, icon(back))));
