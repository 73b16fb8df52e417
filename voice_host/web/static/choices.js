// The legal answers as buttons. Many of them are split into groups, of which one is open.

import { html, refill } from "./dom.js";
import { drawing } from "./games/index.js";
import { movePicture } from "./moves.js";

const FEW = 4;
const SOME = 12;
const MOST_NUMBERS = 70;
const NUMBERS_IN_GROUP = 50;

const isNumber = (choice) => choice.kind === "number";

function numberGroup(choice, { choices }) {
  const numbers = choices.filter(isNumber).map((each) => each.slots.n);
  if (!isNumber(choice) || numbers.length <= MOST_NUMBERS) return null;
  const highest = Math.max(...numbers);
  const from = Math.floor(Math.min(choice.slots.n, highest - 1) / NUMBERS_IN_GROUP) * NUMBERS_IN_GROUP;
  const to = from + NUMBERS_IN_GROUP < highest ? from + NUMBERS_IN_GROUP - 1 : highest;
  return { key: String(from), label: `${Math.max(from, Math.min(...numbers))}–${to}` };
}

function grouped(table) {
  const loose = [], groups = new Map();
  for (const choice of table.choices) {
    const group = drawing(table).group?.(choice, table) ?? numberGroup(choice, table);
    if (group && !groups.has(group.key)) groups.set(group.key, { ...group, choices: [] });
    (group ? groups.get(group.key).choices : loose).push(choice);
  }
  return { loose, groups: [...groups.values()] };
}

function button(choice, table, tap) {
  const picture = drawing(table).movePicture?.(choice, table) ?? movePicture(choice, table.players);
  return html("button",
    { class: "choice", "data-key": choice.meaning, "data-answer": true, onclick: () => tap(choice.meaning) },
    picture, html("span", {}, isNumber(choice) ? choice.slots.n : choice.text));
}

function size(choices) {
  if (choices.filter(isNumber).length > FEW) return "numbers";
  if (choices.length > SOME) return "many";
  return choices.length > FEW ? "some" : "few";
}

export function showChoices(parent, table, tap, openKey) {
  const { loose, groups } = grouped(table);
  const open = groups.find((group) => group.key === openKey) ?? groups[0];
  const tabs = groups.map((group) => html("button", {
    "data-key": `group-${group.key}`,
    "aria-pressed": String(group === open),
    onclick: () => showChoices(parent, table, tap, group.key),
  }, group.label));
  const shown = [...(open?.choices ?? []), ...loose];
  refill(parent,
    tabs.length > 0 && html("div", { class: "groups" }, tabs),
    html("div", { class: `buttons ${size(shown)}` }, shown.map((choice) => button(choice, table, tap))));
}
