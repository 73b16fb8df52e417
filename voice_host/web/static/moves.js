// The picture on a move's button. A game's module may know a better one.

import { badge, cardAt, drawn, framed, icon, PAINTS } from "./art.js";
import { drawing, emblem } from "./games/index.js";

const KINDS = {
  yes: "yes", no: "no", draw: "draw", pair: "pair", "no-pair": "no-pair", call: "cow",
  "thats-all": "yes", nobody: "no", "false-alarm": "no", "race-stop": "stop", "market-no-food": "no",
  "farm-done": "yes", "farm-supply": "supply", "farm-water": "water", "farm-dial": "dial", "farm-buy": "water",
  "farm-pass": "no", "track-home": "farmhouse", "busy-farmer-night": "moon", "market-full": "basket",
  "no-card-there": "no", "you-are-home": "farmhouse", "good-night": "moon", wake: "farmer", done: "yes",
};

export function movePicture({ kind, slots }, players = []) {
  if (kind === "dots") return icon(`dots-${slots.n}`);
  if (kind === "game") return emblem(slots.game);
  if (slots.colour && slots.picture) return framed(cardAt(slots.colour, slots.picture, 24, 24, 48));
  if (slots.colour) return icon("paint", PAINTS[slots.colour]);
  const thing = [KINDS[kind], ...Object.values(slots)].find(drawn);
  if (thing) return icon(thing);
  // For these the slot counts through the names on offer, not through the seats.
  const player = kind === "name" || kind === "joins" ? undefined : players[slots.player];
  return player === undefined ? null : badge(player);
}

export const pictureOf = (move, table) => drawing(table).movePicture?.(move, table) ?? movePicture(move, table.players);
