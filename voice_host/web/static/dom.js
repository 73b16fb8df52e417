// Building elements. A string child is always a text node, so a name can never become markup.

const handlers = new WeakMap();

function fill(element, attributes, children) {
  const own = {};
  for (const [name, value] of Object.entries(attributes)) {
    // Returning false from such a property would cancel the event.
    if (name.startsWith("on")) own[name] = (event) => { value(event); };
    else if (name === "style") for (const each of Object.entries(value)) element.style.setProperty(...each);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  handlers.set(Object.assign(element, own), own);
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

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

const identity = (node) => `${node.nodeName} ${node.dataset?.key}`;

function copyState(control, model) {
  // A field's text belongs to whoever types it, until what is stored for it changes.
  const typedIn = control.type === "text"
    && (control === document.activeElement || control.defaultValue === model.defaultValue);
  const state = model.type === "checkbox" ? { checked: model.checked } : { value: model.value };
  return () => !typedIn && Object.assign(control, state);
}

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return;
  }
  const restore = node.matches("input:not([type=file]), select") && copyState(node, model);
  for (const name of node.getAttributeNames()) if (!model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) {
    // The security policy allows styles that are set by property, but not by attribute.
    if (name === "style") node.style.cssText = value;
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  for (const name in handlers.get(node)) node[name] = null;
  handlers.set(Object.assign(node, handlers.get(model)), handlers.get(model));
  reconcile(node, [...model.childNodes]);
  if (restore) restore();
}

function reconcile(parent, models) {
  const spare = groupBy(parent.childNodes, identity);
  const nodes = models.map((model) => spare.get(identity(model))?.shift() ?? model);
  for (const unused of [...spare.values()].flat()) unused.remove();
  nodes.forEach((node, index) => {
    if (node !== models[index]) update(node, models[index]);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

/**
 * Makes `parent` show `children`. An element with the same tag and `data-key` stays and is changed
 * in place, so it keeps its focus, caret and scrolling. A handler must thus use its event's target.
 */
export function refill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  reconcile(parent, present(children).map((child) => (child instanceof Node ? child : new Text(child))));
  if (focused && !parent.contains(document.activeElement)) {
    const next = focused.isConnected ? focused : parent.querySelector(":is(button, a)[data-key]");
    (next ?? parent).focus({ preventScroll: true });
  }
}
