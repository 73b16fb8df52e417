// Describing elements for Preact. A string child is always text, so a name can never become markup.

import { h, render } from "./vendor/preact.js";

/** An element with the same tag and `data-key` stays in place, with its focus, caret and scrolling. */
export function html(tag, attributes = {}, ...children) {
  const given = Object.entries(attributes).filter(([name, value]) => value !== false || name === "checked");
  return h(tag, { key: attributes["data-key"], ...Object.fromEntries(given) }, children.flat(Infinity));
}

export const svg = html;

/** Makes `parent` show `children`. Whoever uses the keyboard keeps a place in it. */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement);
  render(children.flat(Infinity), parent);
  if (focused && !parent.contains(document.activeElement)) {
    (parent.querySelector(":is(button, a)[data-key]") ?? parent).focus({ preventScroll: true });
  }
}

/** A real element, to be filled later or to hold other real ones. */
export function element(tag, attributes = {}, ...parts) {
  const holder = document.createElement("div");
  render(html(tag, attributes), holder);
  holder.firstChild.append(...parts);
  return holder.firstChild;
}

export const times = (count, make) => Array.from({ length: Math.max(count, 0) }, (_, index) => make(index));

/** The items by their key, in the order in which the keys first come. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}
