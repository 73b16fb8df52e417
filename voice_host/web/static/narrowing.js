// From a thousand moves to one in a few taps: by kind, then slot by slot. It knows no game.

import { groupBy } from "./dom.js";

const GAP = "…";
const MOST_LISTED = 4;

/** `about` gives for `kind`, `meaning` or a slot its value, a list of values, or true for any. */
export const matches = (move, about) => Object.entries(about).every(([name, wanted]) => {
  const value = move.slots[name] ?? move[name];
  return wanted === true ? value !== undefined : [wanted].flat().includes(value ?? "");
});

const example = (moves) => `${moves[0].text}, ${GAP}`;

/** The words that most of these moves share, with gaps for the rest: "Ben has … cards". */
export function pattern(moves) {
  const phrases = moves.map((move) => move.text.split(" "));
  const isShared = (word) => phrases.filter((words) => words.includes(word)).length > phrases.length / 2;
  const shared = phrases.map((words) => words.filter(isShared).length);
  const typical = phrases[shared.indexOf(Math.max(...shared))];
  const words = typical.map((word) => (isShared(word) ? word : GAP));
  if (words.every((word) => word === GAP) || !words.includes(GAP)) return example(moves);
  return words.filter((word, index) => word !== GAP || words[index - 1] !== GAP).join(" ");
}

/** The slots in which the moves differ, in the order of asking: who first, how many last. */
export function openSlots(moves) {
  const names = [...new Set(moves.flatMap((move) => Object.keys(move.slots)))];
  const rank = (name) => ({ player: 0, n: 2 })[name] ?? 1;
  return names.filter((name) => groupBy(moves, (move) => move.slots[name]).size > 1).sort((a, b) => rank(a) - rank(b));
}

function split(moves) {
  const kinds = groupBy(moves, (move) => move.kind);
  if (kinds.size > 1) return [...kinds].map(([kind, some]) => ({ about: { kind }, moves: some }));
  const [slot, ...more] = openSlots(moves);
  if (more.length === 0 || moves.length <= MOST_LISTED) return moves.map((move) => ({ moves: [move] }));
  return [...groupBy(moves, (move) => move.slots[slot] ?? "")].map(([value, some]) => ({ about: { [slot]: value }, moves: some }));
}

/** The next step: branches with their `moves`, the `about` that picks them, and a `label` of their own. */
export function branches(moves) {
  const all = split(moves).map((each) => ({ ...each, label: each.moves.length > 1 ? pattern(each.moves) : each.moves[0].text }));
  const alike = groupBy(all, ({ label }) => label);
  return all.map((each) => (alike.get(each.label).length > 1 && each.about ? { ...each, label: example(each.moves) } : each));
}
