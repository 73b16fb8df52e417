// The switch between the languages, each under its own name.

import { post } from "./api.js";
import { html } from "./dom.js";
import { language, languages } from "./texts.js";
import { attempt } from "./toast.js";

export const setLanguage = (value) => attempt(post("api/setting", { name: "language", value }));

export const languageBar = (pick = setLanguage) => html("div", { class: "languages" },
  Object.entries(languages()).map(([code, name]) =>
    html("button", { type: "button", lang: code, "data-key": code, "aria-pressed": String(code === language()), onclick: () => pick(code) }, name)));
