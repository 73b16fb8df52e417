// The screen on which a browser gives the code. The terminal's QR code brings it in the address.

import { post } from "./api.js";
import { icon, sign } from "./art.js";
import { html } from "./dom.js";
import { text } from "./texts.js";
import { attempt } from "./toast.js";

/** Resolves once this browser is paired. */
export function pair(parent) {
  return new Promise((paired) => {
    const input = html("input", { inputmode: "numeric", autocomplete: "one-time-code", maxlength: 12, required: true });

    async function send(code) {
      if (!await attempt(post("api/door/pair", { code }))) return input.select();
      removeEventListener("hashchange", scanned);
      paired();
    }

    function scanned() {
      const code = new URLSearchParams(location.hash.slice(1)).get("code");
      if (code === null) return;
      history.replaceState(null, "", location.pathname);
      send(code);
    }

    function submit(event) {
      event.preventDefault();
      send(input.value);
    }

    parent.replaceChildren(html("form", { class: "panel pairing", onsubmit: submit },
      icon("farmer"),
      html("h1", {}, text("pair-title")),
      html("p", {}, text("pair-how")),
      html("button", { type: "button", onclick: () => attempt(post("api/door/say-code")).then(() => input.focus()) },
        sign("loudspeaker"), text("say-code")),
      html("label", {}, text("code"), input),
      html("button", { class: "primary" }, text("pair"))));
    addEventListener("hashchange", scanned);
    scanned();
  });
}
