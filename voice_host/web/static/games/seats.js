// A row for each child: their badge, what they have, and their count.

import { badge, colourOf, icon, nameTag } from "../art.js";
import { html, times } from "../dom.js";

/** `content(seat)` fills each row. `under(seat)` may give it a second line. */
export function seats(table, content, { under, counted = true } = {}) {
  const { players, state } = table;
  return html("ul", { class: under ? "seats two-lines" : "seats" }, players.map((name, seat) => {
    const row = html("li", { class: state.gone.includes(seat) && "gone", "aria-current": name === table.turn && "true" },
      html("span", { class: "who" }, badge(players, name), nameTag(name), table.winners.includes(name) && icon("crown")),
      html("div", { class: "has" }, content(seat)),
      counted && html("b", { class: "count" }, table.score[seat]),
      under && html("div", { class: "under" }, under(seat)));
    row.style.setProperty("--player", colourOf(players, name));
    return row;
  }));
}

/** Face-down cards, fanned so that a big hand fits. */
export const hand = (count, back = "card-back") =>
  html("span", { class: "fan" }, times(count, () => html("span", {}, icon(back))));
