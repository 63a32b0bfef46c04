// Builds and updates DOM nodes. A string always becomes a text node, so it can't become markup.

const SVG_TAGS = new Set(["svg", "path"]);

/**
 * Makes an element, as in h("p.note", {id: "x", flags: {big: isBig}, onclick}, "text").
 * Each true flag becomes a class. Attributes and children that are null or false are left out.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const { flags = {}, ...rest } = attributes;
  classes.push(...Object.keys(flags).filter((name) => flags[name]));
  if (classes.length) node.classList.add(...classes);
  for (const [name, value] of Object.entries(rest)) {
    if (typeof value === "function") node[name] = value;
    else if (isShown(value)) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...flatten(children));
  return node;
}

const isShown = (value) => value !== null && value !== undefined && value !== false;
const flatten = (children) => children.flat(Infinity).filter(isShown);

export const fill = (parent, ...children) => parent.replaceChildren(...flatten(children));

/** Has the screen loaded and drawn anew, when what it shows is known to be out of date. */
export const redrawScreen = () => dispatchEvent(new Event("outdated"));

/**
 * Like `fill`, but it keeps the nodes that are already there, so that a redraw doesn't lose the
 * focus, swallow a tap or restart an animation. A `data-key` says which node is which.
 */
export function patch(parent, ...children) {
  const spare = [...parent.childNodes];
  const wanted = flatten(children).map((node) => {
    const index = spare.findIndex((old) => identity(old) === identity(node));
    return index < 0 ? node : update(spare.splice(index, 1)[0], node);
  });
  spare.forEach((node) => node.remove());
  wanted.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.classList?.[0]}`;

function update(old, node) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (old.data !== node.data) old.data = node.data;
    return old;
  }
  for (const name of old.getAttributeNames()) {
    if (!node.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onclick = node.onclick;
  patch(old, [...node.childNodes]);
  return old;
}
