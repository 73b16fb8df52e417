// More answers than fit on a phone are split into pages, of which one is open.

import { groupBy, times } from "./dom.js";
import { movePicture } from "./moves.js";
import { openSlots } from "./narrowing.js";
import { text, word } from "./texts.js";

const MOST_UNPAGED = 16;
const ON_PAGE = 12;
const ON_LARGE_PAGE = 20;
const MOST_PAGES = 6;
const MOST_NUMBERS = 42;
const NUMBERS_ON_PAGE = 30;

/** Whether the answers differ in nothing but their number, and are no faces of a die. */
export const areNumbers = (answers) => answers[0].kind !== "dots"
  && answers.every(({ kind, slots }) => kind === answers[0].kind && "n" in slots) && String(openSlots(answers)) === "n";

function chunks(items, most) {
  const count = Math.ceil(items.length / most);
  const edge = (index) => Math.round(index * items.length / count);
  return times(count, (index) => items.slice(edge(index), edge(index + 1)));
}

const spanning = (answers, name) => ({ label: `${name(answers[0])}–${name(answers[answers.length - 1])}`, answers });

function byNumber(numbers) {
  const highest = Math.max(...numbers.map(({ slots }) => slots.n));
  const pages = groupBy(numbers, ({ slots }) => Math.floor(Math.min(slots.n, highest - 1) / NUMBERS_ON_PAGE));
  return [...pages.values()].map((page) => spanning(page, ({ slots }) => slots.n));
}

/** A card's colour, or the thing that a number counts. */
const bySlot = (answers, slot) => [...groupBy(answers, ({ slots }) => slots[slot])].map(([value, some]) =>
  ({ label: [movePicture({ kind: "", slots: { [slot]: value } }), word(value)], answers: some }));

/** The family's names come first. */
function byAlphabet(answers, { family, lang }) {
  const sorted = [...answers].sort((one, other) => one.text.localeCompare(other.text, lang));
  const own = sorted.filter((answer) => family.includes(answer.text));
  const rest = sorted.filter((answer) => !own.includes(answer));
  return [
    ...chunks(own, ON_PAGE).map((some) => ({ label: text("family"), answers: some })),
    ...chunks(rest, rest.length > MOST_PAGES * ON_PAGE ? ON_LARGE_PAGE : ON_PAGE).map((some) => spanning(some, (each) => each.text.slice(0, 2))),
  ];
}

function pagesOf(answers, table) {
  if (areNumbers(answers)) return answers.length > MOST_NUMBERS ? byNumber(answers) : [];
  if (answers.length <= MOST_UNPAGED) return [];
  const [slot, ...more] = openSlots(answers);
  return more.length > 0 ? bySlot(answers.filter(({ slots }) => slot in slots), slot) : byAlphabet(answers, table);
}

/** Only a kind with very many moves is split. The `loose` answers stand on every page. */
export function paged(answers, table) {
  const pages = [...groupBy(answers, ({ kind }) => kind).values()].flatMap((kind) => pagesOf(kind, table));
  return { pages, loose: answers.filter((answer) => !pages.some((page) => page.answers.includes(answer))) };
}
