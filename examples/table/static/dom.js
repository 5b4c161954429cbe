// Building the page. Strings become text nodes, so a player's name is never read as HTML.

export const $ = (id) => document.getElementById(id);
export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** An element, as in h("p.quiet", { title: "…" }, "text", child). False and null are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null) element.setAttribute(name, value);
  }
  element.append(...children.flat(Infinity).filter((child) => child !== false && child !== null));
  return element;
}

/** Give an element these children. Those that are the same stay, and so keep focus and taps. */
export function fill(parent, ...children) {
  morph(parent, h("div", {}, children));
}

function morph(old, wanted) {
  const nodes = [...wanted.childNodes];
  while (old.childNodes.length > nodes.length) old.lastChild.remove();
  nodes.forEach((node, place) => {
    const there = old.childNodes[place];
    if (!there) return old.append(node);
    if (there.isEqualNode(node)) return;
    if (!there.tagName || there.tagName !== node.tagName) return there.replaceWith(node);
    for (const name of there.getAttributeNames()) {
      if (!node.hasAttribute(name)) there.removeAttribute(name);
    }
    for (const { name, value } of node.attributes) there.setAttribute(name, value);
    morph(there, node);
  });
}
