// A short message at the top of the screen, where it covers no answer.

import { Refusal } from "./api.js";
import { html, refill } from "./dom.js";
import { text } from "./texts.js";

const SHORTEST_MS = 3000;
const MS_A_LETTER = 70;
const box = document.querySelector(".toast");
let timer;

export function toast(message, detail = "") {
  // The same message again must be seen, and read out, as a new one.
  refill(box);
  refill(box, html("p", {}, message), detail !== "" && html("small", { lang: "en" }, detail));
  clearTimeout(timer);
  timer = setTimeout(() => refill(box), Math.max(SHORTEST_MS, MS_A_LETTER * box.textContent.length));
}

/** The request's answer, or null once its refusal has been shown. */
export async function attempt(request) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const where = [error.line && text("in-line", error), error.key && text("at-key", error)];
    toast([text(`error-${error.reason}`), ...where].filter(Boolean).join(" "), error.detail);
    return null;
  }
}
