import { badge, icon } from "../art.js";
import { html, times } from "../dom.js";
import { shoppingList, waiting } from "./market.js";
import { seats } from "./seats.js";

export const EMBLEM = "apple";

export function draw(table) {
  const { lists, naming, facts } = table.state;
  const beingNamed = lists.findIndex(({ foods }) => foods.length === 0);
  const sheet = ({ foods, filled, owner }, index) => html("div", {},
    shoppingList(index === beingNamed ? naming : foods, filled, facts),
    owner !== null && badge(table.players, table.players[owner]));
  return [
    html("div", { class: "sheets" }, lists.map(sheet)),
    seats(table, (seat) => times(table.score[seat], () => icon("sheet"))),
    waiting(table.state),
  ];
}
