// The family's names, and what the referee knows of each.

import { post } from "../api.js";
import { nameTag } from "../art.js";
import { html } from "../dom.js";
import { ownRules, text } from "../texts.js";
import { dangerButton, field, languageOptions, select } from "./fields.js";

export function nameForm(key, family, added = () => {}) {
  const input = html("input", { type: "text", "data-key": key, maxlength: 40, required: true, autocomplete: "off" });

  function submit(event) {
    event.preventDefault();
    const name = input.value;
    input.value = "";
    family.change(post("api/player/add", { name }).then((player) => added(player.name)));
  }

  return html("form", { class: "row", onsubmit: submit },
    field(text("new-name"), input), html("button", { "data-key": `${key}-add` }, text("add")));
}

function playerCard(player, family) {
  const { name } = player;
  const set = (setting) => (value) => family.change(post("api/player/set", { name, setting, value }));
  const act = (action) => () => family.change(post(`api/player/${action}`, { name }));
  const likeTable = ["", text("like-table")];
  const sayAs = html("input", {
    type: "text", "data-key": `say-${name}`, maxlength: 60, value: player.say_as, placeholder: name,
    onchange: ({ target }) => set("say_as")(target.value),
  });
  return html("fieldset", {},
    html("legend", {}, nameTag(name)),
    field(text("say-as"), sayAs),
    field(text("language"), select(`language-${name}`, [likeTable, ...languageOptions()], player.language, set("language"))),
    ownRules().map((rule) => field(rule.label,
      select(`${rule.name}-${name}`, [likeTable, ...rule.values], player[rule.name], set(rule.name)))),
    html("div", { class: "row" },
      (player.voice || player.learn_voice) &&
        dangerButton(`voice-${name}`, text("erase-voice"), text("really-erase-voice", { name }), act("erase-voice")),
      player.listed && dangerButton(`remove-${name}`, text("remove"), text("really-remove", { name }), act("remove"))));
}

export const playersPanel = (family) =>
  [family.players.map((player) => playerCard(player, family)), nameForm("member", family)];
