// A short message at the foot of the screen.

import { Refusal } from "./api.js";
import { html, refill } from "./dom.js";
import { text } from "./texts.js";

const SHORT_MS = 3000;
const LONG_MS = 15000;
let timer;

export function toast(message, detail = "") {
  const box = document.querySelector(".toast");
  refill(box, html("p", {}, message), detail !== "" && html("small", { lang: "en" }, detail));
  clearTimeout(timer);
  timer = setTimeout(() => box.replaceChildren(), detail ? LONG_MS : SHORT_MS);
}

/** The request's answer, or null once its refusal has been shown. */
export async function attempt(request) {
  try {
    return await request;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    toast(text(`error-${error.reason}`), error.detail);
    return null;
  }
}
