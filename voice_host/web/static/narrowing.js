// From a thousand moves to one in a few taps: by subject, then slot by slot. It knows no game.

import { groupBy } from "./dom.js";

const MOST_LISTED = 4;

/** `about` gives for `kind`, `subject`, `meaning` or a slot its value, a list of values, or true for any. */
export const matches = (move, about) => Object.entries(about).every(([name, wanted]) => {
  const value = move.slots[name] ?? move[name];
  return wanted === true ? value !== undefined : [wanted].flat().includes(value ?? "");
});

/** The slots in which the moves differ, in the order of asking: who first, how many last. */
export function openSlots(moves) {
  const names = [...new Set(moves.flatMap((move) => Object.keys(move.slots)))];
  const rank = (name) => (moves.some((move) => move.values?.[name] === null) ? 3 : { player: 0, n: 2 }[name] ?? 1);
  return names.filter((name) => groupBy(moves, (move) => move.slots[name]).size > 1).sort((a, b) => rank(a) - rank(b));
}

/** What all these moves have in common, in words: "Animals in the barn · Mia". */
export function trail(moves) {
  const open = openSlots(moves);
  const shared = Object.entries(moves[0].values).filter(([name]) => !open.includes(name)).map(([, words]) => words);
  return moves.every((move) => move.subject === moves[0].subject) && [moves[0].subject, ...shared].filter(Boolean).join(" · ");
}

const leaf = (move) => ({ label: move.text, moves: [move] });

/** A plug-in may have written no subject. Its first phrase then stands for the others. */
function bySubject(moves) {
  return [...groupBy(moves, (move) => move.subject ?? move.kind).values()].map((some) => {
    const [{ subject, kind, text, section }] = some;
    if (some.length > 1) return { label: subject ?? `${text}, …`, about: subject ? { subject } : { kind }, moves: some };
    return section === "corrections" && subject ? { label: `${subject} ${text}`, moves: some } : leaf(some[0]);
  });
}

function bySlot(moves) {
  const sorted = [...moves].sort((one, other) => (one.slots.n ?? -1) - (other.slots.n ?? -1));
  const [slot, ...more] = openSlots(moves);
  if (more.length === 0 || moves.length <= MOST_LISTED) return sorted.map(leaf);
  return [...groupBy(slot === "n" ? sorted : moves, (move) => move.slots[slot] ?? "")].flatMap(([value, some]) => {
    const label = some[0].values[slot];
    if (label && some.length > 1) return { label, about: { [slot]: value }, moves: some };
    return some.length < moves.length && value === "" ? bySlot(some).map((each) => ({ ...each, about: each.about && { ...each.about, [slot]: "" } })) : some.map(leaf);
  });
}

/** The next step: branches with their `moves`, the `about` that picks them, and a `label`. */
export function branches(moves, top) {
  const subjects = bySubject(moves);
  return top || subjects.length > 1 ? subjects : bySlot(moves);
}
