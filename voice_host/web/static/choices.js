// The legal answers as buttons. More than fit on a phone are split into groups, of which one is open.

import { markReadiness, tapButton } from "./answering.js";
import { badge } from "./art.js";
import { groupBy, html, refill, times } from "./dom.js";
import { drawing } from "./games/index.js";
import { movePicture } from "./moves.js";
import { text } from "./texts.js";

const FEW = 4;
const SOME = 8;
const MOST_UNGROUPED = 16;
const IN_GROUP = 12;
const IN_LARGE_GROUP = 20;
const MOST_GROUPS = 6;
const MOST_NUMBERS = 42;
const NUMBERS_IN_GROUP = 30;
let opened = {};

const isNumber = (choice) => choice.kind === "number";

function chunks(items, most) {
  const count = Math.ceil(items.length / most);
  const edge = (index) => Math.round(index * items.length / count);
  return times(count, (index) => items.slice(edge(index), edge(index + 1)));
}

const spanning = (choices, name) => {
  const label = `${name(choices[0])}–${name(choices[choices.length - 1])}`;
  return { key: choices[0].meaning, label, choices };
};

function byNumber(numbers) {
  if (numbers.length <= MOST_NUMBERS) return [];
  const highest = Math.max(...numbers.map(({ slots }) => slots.n));
  const groups = groupBy(numbers, ({ slots }) => Math.floor(Math.min(slots.n, highest - 1) / NUMBERS_IN_GROUP));
  return [...groups.values()].map((group) => spanning(group, ({ slots }) => slots.n));
}

/** Only a kind with very many moves is split. The family's names come first. */
function byAlphabet(choices, { family, lang }) {
  const many = [...groupBy(choices, ({ kind }) => kind).values()].filter((kind) => kind.length > MOST_UNGROUPED).flat();
  many.sort((one, other) => one.text.localeCompare(other.text, lang));
  const own = many.filter((choice) => family.includes(choice.text));
  const rest = many.filter((choice) => !own.includes(choice));
  return [
    ...chunks(own, IN_GROUP).map((some) => ({ key: some[0].meaning, label: text("family"), choices: some })),
    ...chunks(rest, rest.length > MOST_GROUPS * IN_GROUP ? IN_LARGE_GROUP : IN_GROUP).map((some) => spanning(some, (each) => each.text.slice(0, 2))),
  ];
}

function byGame(all, table) {
  const groupOf = (choice) => drawing(table).group?.(choice, table);
  const groups = groupBy(all.filter(groupOf), (choice) => groupOf(choice).key);
  return [...groups.values()].map((choices) => ({ ...groupOf(choices[0]), choices }));
}

function grouped(all, table) {
  const outside = (groups) => all.filter((choice) => !groups.some((group) => group.choices.includes(choice)));
  const groups = [...byGame(all, table), ...byNumber(all.filter(isNumber))];
  groups.push(...byAlphabet(outside(groups).filter((choice) => !isNumber(choice)), table));
  return { groups, loose: outside(groups) };
}

export const pictureOf = (move, table) => drawing(table).movePicture?.(move, table) ?? movePicture(move, table.players);

function button(choice, table) {
  const short = drawing(table).caption?.(choice, table);
  return tapButton(choice.meaning, { class: "choice", "data-kind": choice.kind, onward: true, "aria-label": short && choice.text },
    pictureOf(choice, table), html("span", {}, short ?? (isNumber(choice) ? choice.slots.n : choice.text)));
}

function size(choices, groups) {
  if (choices.filter(isNumber).length > FEW) return "numbers";
  if (choices.length > SOME || groups.length > FEW) return "many";
  return choices.length > FEW ? "some" : "few";
}

function remarks(table) {
  const moves = table.choices.filter((choice) => choice.remark);
  const [name = null] = table.recent[table.recent.length - 1] ?? [];
  return moves.length > 0 && html("div", { class: "remarks", "data-key": "remarks" },
    name !== null && badge(name), moves.map((choice) => button(choice, table)));
}

export function showChoices(parent, table) {
  const lightWay = table.choices.filter((choice) => choice.kind === "rule-just-play");
  const { loose, groups } = grouped(table.choices.filter((choice) => !choice.remark && !lightWay.includes(choice)), table);
  // The tab stays chosen for as long as the same child has the same tabs.
  const question = JSON.stringify([table.turn, groups.map((group) => group.key)]);
  const open = groups.find((group) => opened.question === question && group.key === opened.key) ?? groups[0];
  const tabs = groups.map((group) => html("button", {
    "data-key": `group-${group.key}`,
    "aria-pressed": String(group === open),
    onclick() {
      opened = { question, key: group.key };
      showChoices(parent, table);
      markReadiness();
    },
  }, group.label));
  const shown = [...(open?.choices ?? []), ...loose, ...(lightWay.length > 0 ? [] : table.ways_out)];
  refill(parent,
    remarks(table),
    lightWay.map((choice) => button(choice, table)),
    tabs.length > 0 && html("div", { class: "groups", "data-key": "groups" }, tabs),
    html("div", { class: `buttons ${size(shown, groups)}` }, shown.map((choice) => button(choice, table))));
}
