// The page's texts, in one language at a time.

import { get } from "./api.js";

const catalogues = new Map();
let current;

export async function loadLanguage(lang) {
  if (!catalogues.has(lang)) catalogues.set(lang, await get(`texts/${encodeURIComponent(lang)}`));
}

export const forgetTexts = () => catalogues.clear();

export function useLanguage(lang) {
  current = catalogues.get(lang) ?? current;
  document.documentElement.lang = lang;
}

/** The first of the browser's languages that the page has. */
export const ownLanguage = (known) =>
  navigator.languages.map((tag) => tag.split("-")[0]).find((lang) => known.includes(lang)) ?? "en";

export const language = () => document.documentElement.lang;
export const languages = () => current.languages;
export const games = () => current.games;
export const game = (id) => current.games.find((each) => each.id === id);
export const ownRules = () => current.own_rules;
export const has = (id) => current !== undefined && id in current.texts;
export const word = (id) => current.words[id] ?? String(id);

/** The message `page-<id>`. */
export const text = (id, values = {}) =>
  current.texts[id].replace(/\{(\w+)\}/g, (_, name) => values[name]);
