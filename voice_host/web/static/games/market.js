// A shopping list: bought foods are ticked, and a missing one shows the colour that buys it.

import { framed, icon, PAINTS, sprite } from "../art.js";
import { html, times } from "../dom.js";

const FOODS_ON_LIST = 3;

export function shoppingList(foods, bought, facts) {
  function place(index) {
    const food = foods[index];
    if (food === undefined) return html("span", { class: "food unknown" }, icon("other-picture", "#ddd0b8"));
    if (bought.includes(food)) return html("span", { class: "food bought" }, framed(sprite(food, 23, 23, 42), sprite("yes", 38, 38, 19)));
    const colour = PAINTS[facts[`market.colours.${food}`]];
    return html("span", { class: "food" }, framed(sprite(food, 23, 23, 36), colour && sprite("paint", 39, 39, 15, colour)));
  }
  return html("span", { class: "shopping-list" }, times(FOODS_ON_LIST, place));
}

/** A rolled colour whose food the table is asked for, or a food that waits for its list. */
export const waiting = ({ waiting: roll, food }) => Boolean(roll || food) &&
  html("p", { class: "waiting" }, food ? icon(food) : icon("paint", PAINTS[roll.colour]), "?");
