// The rows of answers: each under its question, with the badge of the child whom it is for.

import { markReadiness, tapButton } from "./answering.js";
import { badge, nameTag } from "./art.js";
import { groupBy, html, refill } from "./dom.js";
import { pictureOf } from "./moves.js";
import { areNumbers, paged } from "./pages.js";

const FEW = 4;
const SOME = 8;

// Which of several rows, and which page of it, is open. Each holds for one `question`.
const opened = { row: {}, page: {} };

function size(answers, crowded) {
  if (answers.filter((answer) => answer.number).length > FEW) return "numbers";
  if (answers.length > SOME || (crowded && answers.length > FEW)) return "many";
  return answers.length > FEW || crowded ? "some" : "few";
}

const button = (answer, table) => tapButton(answer.meaning,
  { class: answer.number ? "choice number" : "choice", "data-kind": answer.kind, onward: true },
  answer.number ? answer.slots.n : [pictureOf(answer, table), html("span", {}, answer.text)]);

/** A line of tabs, and the item that is open. */
function tabs(level, question, items, label, redraw) {
  const open = opened[level].question === question ? opened[level].index : 0;
  const tab = (item, index) => html("button", {
    "data-key": `${level}-${index}`,
    "aria-pressed": String(index === open),
    onclick() {
      opened[level] = { question, index };
      redraw();
    },
  }, label(item));
  return [items.length > 1 && html("div", { class: `tabs ${level}-tabs`, "data-key": level }, items.map(tab)), items[open]];
}

const frame = (row, kind, ...content) =>
  html("div", { class: `answers ${kind}`, role: "group", "aria-label": row.question, "data-key": row.question, "data-player": row.player },
    html("p", { class: "asked" }, row.player !== null && badge(row.player), html("span", {}, row.question)), content);

const line = (row, table) => frame(row, row.answers.length > FEW ? "line wrapped" : "line",
  html("div", { class: "buttons" }, row.answers.map((answer) => button(answer, table))));

function block(row, table, crowded, redraw) {
  const kinds = [...groupBy(row.answers, ({ kind }) => kind)];
  const pads = kinds.filter(([kind, some]) => kind === "number" || (some.length > SOME && areNumbers(some))).map(([kind]) => kind);
  const { pages, loose } = paged(row.answers.map((answer) => ({ ...answer, number: pads.includes(answer.kind) })), table);
  const [bar, page] = tabs("page", JSON.stringify([row.question, table.state, pages.length]), pages, ({ label }) => label, redraw);
  const shown = [...(page?.answers ?? []), ...loose];
  return frame(row, "block", bar,
    html("div", { class: `buttons ${size(shown, crowded || pages.length > FEW)}` }, shown.map((answer) => button(answer, table))));
}

function tabLabel({ other, player, tab, question }, rows) {
  if (other !== null) return [badge(other), nameTag(other), "?"];
  const several = rows.some((row) => row.player !== player);
  return [several && badge(player), tab ?? question];
}

export function showRows(parent, table) {
  function redraw() {
    showRows(parent, table);
    markReadiness();
  }
  const isLine = (row) => row.place === "before" || (row.place === "beside" && row.tab === null);
  const [lines, blocks] = [table.rows.filter(isLine), table.rows.filter((row) => !isLine(row))];
  // Another way to go on is chosen for one move. Whom a child is asking holds for her turn.
  if (opened.row.state !== JSON.stringify(table.state) && blocks[opened.row.index]?.place === "beside") opened.row = {};
  const [bar, open] = tabs("row", JSON.stringify(blocks.map((row) => row.question)), blocks, (row) => tabLabel(row, blocks), () => {
    opened.row.state = JSON.stringify(table.state);
    redraw();
  });
  refill(parent,
    lines.filter((row) => row.place === "before").map((row) => line(row, table)),
    bar, open && block(open, table, lines.length > 1, redraw),
    lines.filter((row) => row.place !== "before").map((row) => line(row, table)));
}
