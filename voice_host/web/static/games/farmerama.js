// The round, the bonus cards and each player's task; with tracked farms also the barns and fields.

import { about, framed, icon, label, mendable, picture, sprite } from "../art.js";
import { html, svg } from "../dom.js";
import { text, word } from "../texts.js";
import { hand, seats } from "./seats.js";

export const EMBLEM = "tractor";
const GOODS = ["carrots", "hay", "oats", "corn", "water"];
const ANIMALS = ["sheep", "pig", "cow", "horse"];
const FIGURES = {
  scarecrows: "scarecrow", sheep: "sheep", pig: "pig", cow: "cow", horse: "horse", stars: "star",
  grazing: "trough", stalls: "barn", crops: "supply", fields: "sow", total: "crown",
};
const AREA_WIDTH = 400 / 7;

const tally = (name, count, repairs) =>
  html("span", { class: count ? "tally" : "tally none", ...about(repairs) }, icon(name), count);

/** The areas in the order in which the referee counts them: from the dial's arm. */
function fields({ areas, dial }) {
  function area(_, place) {
    const { plain, scarecrow, paddock } = areas[(dial + place) % areas.length];
    const middle = (place + 0.5) * AREA_WIDTH;
    const row = (names, y) => names.map((name, index) => sprite(name, middle + (index - (names.length - 1) / 2) * 25, y, 26));
    const plot = (y, height, fill) => svg("rect", { x: middle - 27, y, width: 54, height, rx: 8, fill, stroke: "none" });
    return [
      mendable({ kind: "farm-set-dial" }, label(place + 1, middle, 8, 12)),
      mendable({ kind: "farm-set-area", area: place + 1 }, plot(18, 60, "#ead3a9"), row([scarecrow ?? "scarecrow"], 34), row(plain, 62)),
      mendable({ kind: "farm-set-animal" }, plot(80, 32, "#c5e4a3"), row(paddock, 96)),
    ];
  }
  return picture(400, 114, areas.map(area));
}

function barn({ barn: goods, markers, unsure }, player) {
  const young = Object.entries(markers).filter(([, steps]) => steps > 0);
  const doubtful = (good) => unsure.includes(good === "water" ? good : "crops");
  return [
    GOODS.map((good) => tally(good, doubtful(good) ? "?" : goods[good], { player, good })),
    young.map(([animal, steps]) => tally(animal, unsure.includes(animal) ? "?" : steps, { kind: "farm-set-marker", animal })),
  ];
}

/** What the table has told of a farm. */
const told = (figures, player) => Object.entries(FIGURES)
  .filter(([figure]) => figures[figure] !== null)
  .map(([figure, name]) => tally(name, figures[figure].length ?? figures[figure], { player, figure }));

function roundSoFar({ chores, gardens, awards, phase }, player) {
  const { task } = chores[player];
  return [
    html("span", { class: "task", ...about({ kind: "farm-chose", player }) },
      task ? [icon(task), word(task)] : phase === "choose" && icon("card-back")),
    tally("bonus", gardens[player] + Number(awards?.includes(player) ?? false), { kind: "farm-cards", player }),
  ];
}

export function draw(table) {
  const { round, deck, gardens, awards, farms, figures, turn, phase } = table.state;
  const left = deck - gardens.reduce((sum, count) => sum + count) - (awards?.length ?? 0);
  const deckRepairs = about({ kind: "farm-cards-left" });
  const tracked = farms.length > 0;
  const farm = (seat) => [
    barn(farms[seat], seat),
    phase === "work" && seat === turn && farms[seat].unplaced.length === 0 && fields(farms[seat]),
  ];
  const count = (seat) => (!table.over && farms[seat]?.unsure.length > 0 ? "?" : table.score[seat]);
  return [
    html("p", { class: "round" },
      html("span", about({ kind: "farm-round" }), text("round", { round })), hand(left, "bonus", deckRepairs), html("span", deckRepairs, left),
      phase !== "score" && html("button", { "data-key": "score-now", ...about({ kind: "farm-score-now" }) }, text("score-now"))),
    seats(table, (seat) => roundSoFar(table.state, seat), {
      under: tracked ? farm : (seat) => told(figures[seat], seat),
      count: (tracked || phase === "score") && count,
    }),
  ];
}

/** Each animal has its own corner of the paddock, so that two sets differ at a glance. */
function paddock(grazing) {
  const corner = (animal, index) => grazing.includes(animal) && sprite(animal, 12 + 24 * (index % 2), index < 2 ? 12 : 36, 24);
  return framed(svg("rect", { x: -2, y: -1, width: 52, height: 50, rx: 6, fill: "#c5e4a3", stroke: "#b99a62" }), ANIMALS.map(corner));
}

const MARKS = { "farm-sow": "sow", "farm-harvest": "harvest", "farm-gift": "bonus" };

export function movePicture({ kind, slots }) {
  if (kind === "farm-grazing") return paddock(Object.values(slots));
  const thing = slots.crop ?? slots.good;
  if (!(kind in MARKS) || !thing) return null;
  const mark = slots.ground === "scarecrow" ? "scarecrow" : MARKS[kind];
  return framed(sprite(thing, 17, 24, 38), sprite(mark, 42, 34, 26), slots.n > 1 && label(slots.n, 44, 9, 20));
}
