// The screen on which a browser gives the code. The terminal's QR code brings it in the address.

import { post } from "./api.js";
import { icon, sign } from "./art.js";
import { element, html, refill } from "./dom.js";
import { languageBar } from "./languages.js";
import { loadLanguage, text, useLanguage } from "./texts.js";
import { attempt } from "./toast.js";

/** Resolves once this browser is paired. */
export function pair(parent) {
  return new Promise((paired) => {
    const form = element("form", { class: "panel pairing", onsubmit });
    const input = () => form.querySelector("input");

    async function send(code) {
      if (!await attempt(post("api/door/pair", { code }))) return input().select();
      removeEventListener("hashchange", scanned);
      paired();
    }

    function scanned() {
      const code = new URLSearchParams(location.hash.slice(1)).get("code");
      if (code === null) return;
      history.replaceState(null, "", location.pathname);
      send(code);
    }

    function onsubmit(event) {
      event.preventDefault();
      send(input().value);
    }

    const draw = () => refill(form,
      languageBar((lang) => loadLanguage(lang).then(() => useLanguage(lang)).then(draw)),
      icon("farmer"),
      html("h1", {}, text("pair-title")),
      html("p", {}, text("pair-how")),
      html("button", { type: "button", onclick: () => attempt(post("api/door/say-code")).then(() => input().focus()) },
        sign("loudspeaker"), text("say-code")),
      html("label", {}, text("code"), html("input", { inputmode: "numeric", autocomplete: "one-time-code", maxlength: 12, required: true })),
      html("button", { class: "primary" }, text("pair")));

    draw();
    parent.replaceChildren(form);
    addEventListener("hashchange", scanned);
    scanned();
  });
}
