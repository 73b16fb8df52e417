// How loud a word was: a bar, with the part that the room alone would fill in grey.

import { html } from "./dom.js";
import { text } from "./texts.js";

const QUIETEST = -70;

const share = (decibels) => `${Math.min(Math.max(1 - decibels / QUIETEST, 0), 1) * 100}%`;

/** What was wrong with the sound is put into words only if the word was `missed`. */
export function meter({ level, room, trouble }, missed) {
  const label = text("loudness", { level, room });
  return [
    html("span", {
      class: trouble ? "meter poor" : "meter", role: "img", "aria-label": label, title: label,
      style: { "--level": share(level), "--room": share(room) },
    }),
    missed && trouble && html("small", { class: "trouble" }, text(`trouble-${trouble}`)),
  ];
}
