// The family's names, and what the referee knows of each.

import { post } from "../api.js";
import { nameTag } from "../art.js";
import { html } from "../dom.js";
import { ownRules, text, word } from "../texts.js";
import { changeRule, dangerButton, field, languageOptions, select, textField, tick } from "./fields.js";

const HERDS = ["horse", "cow", "pig", "sheep"];
// A card stays where it is when its child is renamed, or another's would come under the finger.
// Each place lists the names that it has had.
const places = [];

/** Adds what is typed into `input`. Resolves to the names, or to null once a refusal has been shown. */
export async function addNames(input, family, added = () => {}) {
  const name = input.value;
  input.value = "";
  const names = await family.change(post("api/player/add", { name }).then((answer) => added(answer.names) ?? answer.names));
  if (!names) input.value ||= name;
  return names;
}

export function nameForm(key, family, added) {
  function onsubmit(event) {
    event.preventDefault();
    addNames(event.target.querySelector("input"), family, added);
  }

  return html("form", { class: "row", onsubmit },
    field(text("new-name"), html("input", { type: "text", "data-key": key, maxlength: 200, required: true, autocomplete: "off" })),
    html("button", { "data-key": `${key}-add` }, text("add")));
}

const placeOf = ({ name }) => places.map((names) => names.includes(name)).lastIndexOf(true);

function playerCard(player, family) {
  const { name } = player;
  const set = (setting) => (value) => changeRule(family, "api/player/set", { name, setting, value });
  const act = (action, more) => family.change(post(`api/player/${action}`, { name, ...more }));
  const likeTable = ["", text("like-table")];

  function rename(typed) {
    const other = family.players.find((each) => each !== player && each.name.toLowerCase() === typed.trim().toLowerCase());
    if (other && !confirm(text("really-merge", { name, other: other.name }))) return null;
    if (!other) places[placeOf(player)].push(typed.trim().replace(/\s+/g, " ").normalize());
    return act("rename", { new: typed });
  }

  return html("fieldset", { "data-key": placeOf(player) },
    html("legend", {}, nameTag(name)),
    field(text("name"), textField("name", name, { maxlength: 40 }, rename)),
    field(text("say-as"), textField("say-as", player.say_as, { maxlength: 60, placeholder: name }, set("say_as"))),
    field(text("language"), select(`language-${name}`, [likeTable, ...languageOptions()], player.language, set("language"))),
    field(text("animal"), select(`animal-${name}`, [["", "–"], ...HERDS.map((kind) => [kind, word(kind)])], player.animal, set("animal"))),
    tick(`smallest-${name}`, text("smallest"), player.smallest, set("smallest")),
    ownRules().map((rule) => field(rule.label,
      select(`${rule.name}-${name}`, [likeTable, ...rule.values], player[rule.name], set(rule.name)))),
    html("div", { class: "row" },
      (player.voice || player.learn_voice) &&
        dangerButton(`voice-${name}`, text("erase-voice"), text("really-erase-voice", { name }), () => act("erase-voice")),
      dangerButton(`remove-${name}`, text("remove"), text("really-remove", { name }), () => act("remove"))));
}

export function playersPanel(family) {
  const taken = new Set();
  for (const player of family.players) {
    if (placeOf(player) < 0 || taken.has(placeOf(player))) places.push([player.name]);
    taken.add(placeOf(player));
  }
  const inPlace = [...family.players].sort((one, other) => placeOf(one) - placeOf(other));
  return [inPlace.map((player) => playerCard(player, family)), nameForm("member", family)];
}
