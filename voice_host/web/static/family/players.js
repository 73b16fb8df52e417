// The family's names, and what the referee knows of each.

import { post } from "../api.js";
import { nameTag } from "../art.js";
import { html } from "../dom.js";
import { ownRules, text } from "../texts.js";
import { dangerButton, field, languageOptions, select, textField } from "./fields.js";

export function nameForm(key, family, added = () => {}) {
  async function onsubmit(event) {
    event.preventDefault();
    const input = event.target.querySelector("input");
    const name = input.value;
    input.value = "";
    const stored = await family.change(post("api/player/add", { name }).then(({ names }) => added(names) ?? true));
    if (!stored) input.value ||= name;
  }

  return html("form", { class: "row", onsubmit },
    field(text("new-name"), html("input", { type: "text", "data-key": key, maxlength: 200, required: true, autocomplete: "off" })),
    html("button", { "data-key": `${key}-add` }, text("add")));
}

function playerCard(player, family) {
  const { name } = player;
  const set = (setting) => (value) => family.change(post("api/player/set", { name, setting, value }));
  const act = (action, more) => family.change(post(`api/player/${action}`, { name, ...more }));
  const likeTable = ["", text("like-table")];

  function rename(typed) {
    const other = family.players.find((each) => each !== player && each.name.toLowerCase() === typed.trim().toLowerCase());
    return (!other || confirm(text("really-merge", { name, other: other.name }))) && act("rename", { new: typed });
  }

  return html("fieldset", { "data-key": name },
    html("legend", {}, nameTag(name)),
    field(text("name"), textField(`name-${name}`, name, { maxlength: 40 }, rename)),
    field(text("say-as"), textField(`say-${name}`, player.say_as, { maxlength: 60, placeholder: name }, set("say_as"))),
    field(text("language"), select(`language-${name}`, [likeTable, ...languageOptions()], player.language, set("language"))),
    ownRules().map((rule) => field(rule.label,
      select(`${rule.name}-${name}`, [likeTable, ...rule.values], player[rule.name], set(rule.name)))),
    html("div", { class: "row" },
      (player.voice || player.learn_voice) &&
        dangerButton(`voice-${name}`, text("erase-voice"), text("really-erase-voice", { name }), () => act("erase-voice")),
      dangerButton(`remove-${name}`, text("remove"), text("really-remove", { name }), () => act("remove"))));
}

export const playersPanel = (family) =>
  [family.players.map((player) => playerCard(player, family)), nameForm("member", family)];
