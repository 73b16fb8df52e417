// One module draws each game. It exports `draw(table)` and `EMBLEM`, and may export
// `movePicture(answer, table)` for the buttons.

import { framed, icon, picture, sprite } from "../art.js";
import { svg } from "../dom.js";
import { game } from "../texts.js";
import * as busyFarmer from "./busy-farmer.js";
import * as farmerama from "./farmerama.js";
import * as ludo from "./ludo.js";
import * as marketDay from "./market-day.js";
import * as memo from "./memo.js";
import * as muhMuh from "./muh-muh.js";
import * as pasture from "./pasture.js";
import * as quartet from "./quartet.js";
import * as race from "./race.js";
import { seats } from "./seats.js";
import * as shopping from "./shopping.js";
import * as sleepyhead from "./sleepyhead.js";

const DRAWINGS = {
  ludo, "busy-farmer": busyFarmer, shopping, pasture, memo, "muh-muh": muhMuh,
  quartet, sleepyhead, "market-day": marketDay, race, farmerama,
};

/** A plug-in's own picture. As an image, it can run no script and load nothing. */
function brought(id, width, height) {
  const href = game(id)?.picture;
  return href && svg("image", { href, width, height });
}

// A game with no module of its own shows the scores, under its picture if it has brought one.
const SCORES_ONLY = {
  EMBLEM: "dots-3",
  draw(table) {
    const image = brought(table.game, 400, 150);
    return [image && picture(400, 150, image), seats(table, () => null)];
  },
};

/** While a game is being agreed on it has no state, which its module would need. */
export const drawing = (table) => (table.state && DRAWINGS[table.game]) ?? SCORES_ONLY;

export function emblem(id) {
  const image = brought(id, 48, 48);
  return image ? framed(image) : icon((DRAWINGS[id] ?? SCORES_ONLY).EMBLEM);
}

/** The picture while no game is on the table. */
export const welcome = () => picture(400, 190,
  svg("g", { stroke: "none" },
    svg("rect", { width: 400, height: 190, rx: 16, fill: "#d5edf9" }),
    svg("circle", { cx: 345, cy: 42, r: 24, fill: "#ffd23f" }),
    svg("path", { d: "M0 125Q110 85 220 115T400 105V174q0 16-16 16H16Q0 190 0 174z", fill: "#b7dd92" })),
  sprite("barn", 85, 85, 96, "#d9534a"), sprite("tractor", 270, 92, 64, "#43a556"), sprite("farmer", 180, 112, 72),
  sprite("cow", 55, 158, 48), sprite("pig", 125, 160, 44), sprite("sheep", 250, 160, 46), sprite("horse", 335, 152, 52));
