import { badge, icon } from "../art.js";
import { html, times } from "../dom.js";
import { shoppingList, waiting } from "./market.js";
import { seats } from "./seats.js";

export const EMBLEM = "apple";

export function draw(table) {
  const { lists, naming, sold, claimed, facts } = table.state;
  const beingNamed = lists.findIndex(({ foods }) => foods.length === 0);
  const sheet = ({ foods, filled, owner }, index) => html("div", {},
    shoppingList(index === beingNamed ? naming : foods, filled, facts),
    owner !== null && badge(table.players[owner]));
  return [
    // Once something was sold in the light way, the record does not know what lies on which list.
    sold.length === 0 && !claimed.some(Boolean) && html("div", { class: "sheets" }, lists.map(sheet)),
    seats(table, (seat) => times(table.score[seat], () => icon("sheet"))),
    waiting(table.state),
  ];
}
