// The Family screen's controls. `key` lets a control stay in place when the screen is redrawn.

import { html } from "../dom.js";
import { languages, text } from "../texts.js";

export const field = (label, control) => html("label", { class: "field" }, html("span", {}, label), control);

/** `options` are pairs of value and label. */
export const select = (key, options, chosen, pick) =>
  html("select", { "data-key": key, onchange: ({ target }) => pick(target.value) },
    options.map(([value, label]) => html("option", { value, selected: value === (chosen ?? "") }, label)));

/** A text that is stored when the field is left. It then shows what `store` has left stored. */
export const textField = (key, value, attributes, store) => html("input", {
  type: "text", "data-key": key, value, autocomplete: "off", ...attributes,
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
