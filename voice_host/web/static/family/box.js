// What is known of the printed components, with import and export.

import { post, upload } from "../api.js";
import { html } from "../dom.js";
import { game, has, text, word } from "../texts.js";
import { toast } from "../toast.js";
import { button, dangerButton, hint, tick } from "./fields.js";

let replace = false;

function factName(key) {
  const [section, fact, each] = key.split(".");
  const id = `fact-${section}-${fact.replaceAll("_", "-")}`;
  return has(id) ? text(id, { each: word(each) }) : key;
}

const factValue = (value) => (typeof value === "boolean" ? text(value ? "yes" : "no") : [value].flat().map(word).join(", "));

function section({ section: name, games, facts }, family) {
  const forget = (key) => () => family.change(post("api/box/forget", { name: key }));
  const titles = games.map((id) => game(id).title).join(" · ");
  return facts.length > 0 && html("fieldset", {},
    html("legend", {}, titles),
    html("dl", {}, facts.map(([key, value]) => [html("dt", {}, factName(key)), html("dd", {}, factValue(value))])),
    dangerButton(`forget-${name}`, text("forget"), text("really-forget", { title: titles }), forget(name)));
}

export function boxPanel(family) {
  async function read({ target }) {
    const [file] = target.files;
    if (file && await family.change(upload(`api/box/import?replace=${replace}`, file))) toast(text("imported"));
  }
  const chooser = html("input", { type: "file", hidden: true, onchange: read });
  const known = family.box.some(({ facts }) => facts.length > 0);
  return [
    hint(text(known ? "box-changes" : "box-empty")),
    family.box.map((each) => section(each, family)),
    html("div", { class: "row" },
      html("a", { class: "button", href: "api/box", download: "box.toml", "data-key": "export" }, text("export")),
      button("import", text("import"), () => chooser.click()), chooser),
    tick("replace", text("import-replaces"), replace, (checked) => { replace = checked; }),
  ];
}
