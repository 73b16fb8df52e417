// The Family screen's controls. `key` lets a control stay in place when the screen is redrawn.

import { post } from "../api.js";
import { html } from "../dom.js";
import { languages, text } from "../texts.js";
import { toast } from "../toast.js";

export const field = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);

/** `options` are pairs of value and label. */
export const select = (key, options, chosen, pick) =>
  html("select", { "data-key": key, value: chosen ?? options[0][0], onchange: ({ target }) => pick(target.value) },
    options.map(([value, label]) => html("option", { value }, label)));

/** A text that is stored when the field is left. It then shows what `store` has left stored. */
export const textField = (key, value, attributes, store) => html("input", {
  type: "text", "data-key": key, autocomplete: "off", ...attributes,
  // Its text belongs to whoever types it, until what is stored for it changes.
  ref(input) {
    if (!input || input.defaultValue === (value ?? "")) return;
    input.defaultValue = value ?? "";
    if (input !== document.activeElement) input.value = input.defaultValue;
  },
  async onchange({ target }) {
    const typed = target.value;
    await store(typed);
    if (target.value === typed) target.value = target.defaultValue;
  },
});

export const named = (prefix, values) => values.map((value) => [value, text(`${prefix}-${value}`)]);

export const languageOptions = () => Object.entries(languages());

export const tick = (key, label, checked, pick) => html("label", { class: "tick" },
  html("input", { type: "checkbox", "data-key": key, checked, onchange: ({ target }) => pick(target.checked) }), label);

export const button = (key, label, onclick) => html("button", { type: "button", "data-key": key, onclick }, label);

export const dangerButton = (key, label, question, act) => html("button",
  { type: "button", class: "danger", "data-key": key, onclick: () => confirm(question) && act() }, label);

export const hint = (words) => html("p", { class: "hint" }, words);

/** Says so if the game on the table does not take it. */
export async function changeRule(family, path, form) {
  if ((await family.change(post(path, form)))?.later) toast(text("for-next-game"));
}

export function fileButton(key, label, read) {
  async function chosen({ target }) {
    if (target.files.length > 0) await read(target.files[0]);
    // Or else the same file could not be chosen again.
    target.value = "";
  }
  return [
    button(key, label, ({ currentTarget }) => currentTarget.nextSibling.click()),
    html("input", { type: "file", hidden: true, "data-key": `${key}-file`, onchange: chosen }),
  ];
}
