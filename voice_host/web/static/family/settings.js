// House rules, and how the referee talks.

import { post } from "../api.js";
import { html } from "../dom.js";
import { games, language, text } from "../texts.js";
import { changeRule, dangerButton, field, hint, named, select, tick } from "./fields.js";

function houseRule(game, option, family) {
  const chosen = family.settings.house_rules[game.id]?.[option.name] ?? option.values[0][0];
  const set = (value) => changeRule(family, "api/house-rule", { game: game.id, option: option.name, value });
  return html("div", {},
    field(option.label, select(`rule-${game.id}-${option.name}`, option.values, chosen, set)), hint(option.told[chosen]));
}

export const rulesPanel = (family) => games().filter((game) => game.options.length > 0).map((game) =>
  html("fieldset", {}, html("legend", {}, game.title), game.options.map((option) => houseRule(game, option, family))));

export function settingsPanel(family) {
  const { settings } = family;
  const set = (name) => (value) => family.change(post("api/setting", { name, value }));
  const slider = (name, min, max, step) => field(`${text(name)}: ${settings[name].toLocaleString(language())}`, html("input", {
    type: "range", "data-key": name, min, max, step, value: settings[name],
    onchange: ({ target }) => set(name)(target.valueAsNumber),
  }));
  return [
    slider("volume", 1, settings.loudest, 1),
    slider("loudest", 1, 10, 1),
    slider("speed", 0.6, 1.4, 0.1),
    field(text("talk"), select("talk", named("talk", ["teach", "normal", "brief"]), settings.talk, set("talk"))),
    field(text("strength"), select("strength", named("strength", ["gentle", "fair", "clever"]), settings.strength, set("strength"))),
    tick("close-microphone", text("close-microphone"), settings.close_microphone, set("close_microphone")),
    tick("sounds", text("sounds"), settings.sounds, set("sounds")),
    tick("home-network", text("home-network"), settings.web.home_network, set("web.home_network")),
    settings.web.home_network !== family.pairing && hint(text("after-restart")),
    family.pairing && dangerButton("unpair", text("unpair"), `${text("unpair")}?`,
      () => family.change(post("api/door/unpair-others"))),
  ];
}
