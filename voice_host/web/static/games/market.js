// A shopping list: bought foods are ticked, and a missing one shows the colour that buys it.

import { about, framed, icon, PAINTS, sprite } from "../art.js";
import { html, times } from "../dom.js";

const FOODS_ON_LIST = 3;

/** `unnamed` counts purchases whose food was not said: then nobody knows which are missing. */
export function shoppingList(foods, bought, facts, unnamed = 0) {
  const shown = foods.length > 0 && unnamed === 0 ? foods : [...bought, ...times(unnamed, () => "basket")];

  function place(index) {
    const food = shown[index];
    if (food === undefined) return html("span", { class: "food unknown" }, icon("other-picture", "#ddd0b8"));
    const repairs = food === "basket" ? {} : about({ food });
    if (shown !== foods || bought.includes(food)) {
      return html("span", { class: "food bought", ...repairs }, framed(sprite(food, 23, 23, 42), sprite("yes", 38, 38, 19)));
    }
    const colour = PAINTS[facts[`market.colours.${food}`]];
    return html("span", { class: "food", ...repairs }, framed(sprite(food, 23, 23, 36), colour && sprite("paint", 39, 39, 15, colour)));
  }
  return html("span", { class: "shopping-list" }, times(FOODS_ON_LIST, place));
}

/** A rolled colour whose food the table is asked for, or a food that waits for its list. */
export const waiting = ({ waiting: roll, food }) => Boolean(roll || food) &&
  html("p", { class: "waiting" }, food ? icon(food) : icon("paint", PAINTS[roll.colour]), "?");
