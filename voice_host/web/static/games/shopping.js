import { shoppingList, waiting } from "./market.js";
import { seats } from "./seats.js";

export const EMBLEM = "basket";

export function draw(table) {
  const { lists, baskets, naming, unnamed, facts } = table.state;
  const named = (seat) => (lists[seat].length === 0 && table.players[seat] === table.turn ? naming : lists[seat]);
  return [seats(table, (seat) => shoppingList(named(seat), baskets[seat], facts, unnamed[seat])), waiting(table.state)];
}
