// Sending taps, and holding back those that were aimed at an earlier screen.

import { post } from "./api.js";
import { html } from "./dom.js";
import { text } from "./texts.js";
import { attempt, toast } from "./toast.js";

// Seconds. However late a new screen arrives, a finger may still be on its way to the old one.
export const GLANCE = 0.35;
export const NEXT_CHILD = 1.5;
const APPLAUSE = 3;
const DRUMMING = 0.7;

// Until when taps wait: all of them, and those that would play on.
const heldUntil = { any: 0, onward: 0 };
let table = null;
let sending = false;
let sent = null;
let timer;

const now = () => performance.now() / 1000;
const isHeld = (kind) => sending || now() < Math.max(heldUntil.any, heldUntil[kind]);

export function markReadiness() {
  // Taken first, so that a hold which ends while the buttons are marked still gets its timer.
  const start = now();
  for (const button of document.querySelectorAll("[data-answer]")) {
    button.setAttribute("aria-disabled", String(isHeld(button.dataset.answer)));
  }
  clearTimeout(timer);
  const wait = Math.min(...Object.values(heldUntil).map((until) => until - start).filter((left) => left > 0));
  if (Number.isFinite(wait)) timer = setTimeout(markReadiness, wait * 1000 + 15);
}

export function holdAnswers(seconds, kind = "any") {
  heldUntil[kind] = Math.max(heldUntil[kind], now() + seconds);
  markReadiness();
}

/** How long it takes to notice that the answers are no longer the ones that were aimed at. */
function handOver(latest) {
  if (JSON.stringify(latest.state) === JSON.stringify(table.state)) return 0;
  if (latest.over) return APPLAUSE;
  const own = sent?.revision === table.revision;
  return !own || (sent.kind === "onward" && latest.turn !== table.turn) ? NEXT_CHILD : 0;
}

/** The referee itself refuses every tap for `unsettled` seconds. */
export function answerTo(latest, unsettled) {
  if (table !== null) holdAnswers(handOver(latest), "onward");
  // This is the picture that any longer wait was for.
  heldUntil.any = 0;
  holdAnswers(Math.max(unsettled, table === null ? 0 : GLANCE));
  table = latest;
}

/** Resolves to whether the referee took it. */
export async function answer(path, form, kind = "any") {
  if (isHeld(kind)) {
    // A finger that keeps drumming has not looked at the screen.
    if (kind === "onward") holdAnswers(DRUMMING, kind);
    if (!sending) toast(text("wait"));
    return false;
  }
  const { revision } = table;
  [sending, sent] = [true, { revision, kind }];
  markReadiness();
  const taken = await attempt(post(path, { revision, ...form }));
  sending = false;
  // The next picture is on its way, and brings its own wait.
  if (taken && table.revision === revision) holdAnswers(1);
  markReadiness();
  if (taken?.taught) toast(text("taught"));
  if (taken?.refused) toast(taken.refused);
  return taken !== null;
}

/** A button that says `meaning`. One that is `onward` answers the question or begins a game. */
export function tapButton(meaning, { onward = false, taken, ...attributes }, ...content) {
  const kind = onward ? "onward" : "any";
  const onclick = async () => await answer("api/tap", { meaning }, kind) && taken?.();
  return html("button", { "data-key": meaning, "data-answer": kind, onclick, ...attributes }, content);
}

/** A field for whatever could be said. */
export function typingForm(label, send) {
  async function onsubmit(event) {
    event.preventDefault();
    const { line } = event.target.elements;
    if (await answer("api/type", { text: line.value })) line.value = "";
  }
  return html("form", { class: "typing", onsubmit },
    html("input", { type: "text", name: "line", maxlength: 200, autocomplete: "off", required: true, placeholder: label, "aria-label": label }),
    html("button", { "data-answer": "any" }, send));
}
