// The round, the bonus cards and each player's task; with tracked farms also the barns and fields.

import { icon, label, picture, sprite } from "../art.js";
import { html, svg } from "../dom.js";
import { text, word } from "../texts.js";
import { hand, seats } from "./seats.js";

export const EMBLEM = "tractor";
const GOODS = ["carrots", "hay", "oats", "corn", "water"];
const AREA_WIDTH = 400 / 7;

const tally = (name, count) => html("span", { class: count ? "tally" : "tally none" }, icon(name), count);

/** The areas in the order in which the referee counts them: from the dial's arm. */
function fields({ areas, dial }) {
  function area(_, place) {
    const { plain, scarecrow, paddock } = areas[(dial + place) % areas.length];
    const middle = (place + 0.5) * AREA_WIDTH;
    const row = (names, y) => names.map((name, index) => sprite(name, middle + (index - (names.length - 1) / 2) * 25, y, 26));
    const plot = (y, height, fill) => svg("rect", { x: middle - 27, y, width: 54, height, rx: 8, fill, stroke: "none" });
    return [
      label(place + 1, middle, 8, 12), plot(18, 60, "#ead3a9"), plot(80, 32, "#c5e4a3"),
      row([scarecrow ?? "scarecrow"], 34), row(plain, 62), row(paddock, 96),
    ];
  }
  return picture(400, 114, areas.map(area));
}

function barn({ barn: goods, markers }) {
  const young = Object.entries(markers).filter(([, steps]) => steps > 0);
  return [GOODS.map((good) => tally(good, goods[good])), young.map(([animal, steps]) => tally(animal, steps))];
}

function roundSoFar({ chores, gardens, awards, phase }, seat) {
  const { task } = chores[seat];
  return [
    html("span", { class: "task" }, task ? [icon(task), word(task)] : phase === "choose" && icon("card-back")),
    tally("bonus", gardens[seat] + Number(awards?.includes(seat) ?? false)),
  ];
}

export function draw(table) {
  const { round, deck, gardens, awards, farms, turn, phase } = table.state;
  const left = deck - gardens.reduce((sum, count) => sum + count) - (awards?.length ?? 0);
  const tracked = farms.length > 0;
  const farm = (seat) => [barn(farms[seat]), phase === "work" && seat === turn && fields(farms[seat])];
  return [
    html("p", { class: "round" }, text("round", { round }), hand(left, "bonus"), left),
    seats(table, (seat) => roundSoFar(table.state, seat), { under: tracked && farm, counted: tracked || phase === "score" }),
  ];
}
