// What is known of the printed components, with import and export.

import { post, upload } from "../api.js";
import { html } from "../dom.js";
import { game, has, text, word } from "../texts.js";
import { attempt, toast } from "../toast.js";
import { dangerButton, fileButton, hint, tick } from "./fields.js";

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
  return facts.length > 0 && html("fieldset", { "data-key": name },
    html("legend", {}, titles),
    html("dl", {}, facts.map(([key, value]) => [html("dt", {}, factName(key)), html("dd", {}, factValue(value))])),
    dangerButton(`forget-${name}`, text("forget"), text("really-forget", { title: titles }), forget(name)));
}

export function boxPanel(family) {
  async function read(file) {
    const query = `replace=${replace}`;
    const effect = await attempt(upload(`api/box/preview?${query}`, file));
    const blank = effect?.brought === 0 && effect.forgotten === 0;
    if (blank) toast(text("error-box-empty"));
    const wanted = effect && !blank && (effect.forgotten === 0 || confirm(text("really-replace", effect)));
    if (wanted && await family.change(upload(`api/box/import?${query}`, file))) {
      toast(text(family.running() ? "imported-for-next-game" : "imported"));
    }
  }
  const known = family.box.some(({ facts }) => facts.length > 0);
  return [
    hint(text(known ? "box-changes" : "box-empty")),
    family.box.map((each) => section(each, family)),
    html("div", { class: "row" },
      html("a", { class: "button", href: "api/box", download: "box.toml", "data-key": "export" }, text("export")),
      fileButton("import", text("import"), read)),
    tick("replace", text("import-replaces"), replace, (checked) => { replace = checked; }),
  ];
}
