// Building elements. A string child is always a text node, so a name can never become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const times = (count, make) => Array.from({ length: Math.max(count, 0) }, (_, index) => make(index));

/** Replaces the content, and gives the focus back to the control with the same `data-key`. */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...present(children));
  if (!focused) return;
  const controls = [...parent.querySelectorAll("[data-key]")];
  const same = controls.find((control) => control.dataset.key === focused.dataset.key);
  (same ?? controls[0] ?? parent).focus({ preventScroll: true });
}
