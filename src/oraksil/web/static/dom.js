/** Building elements. Strings only ever become text, so no name can be taken for markup. */

import { hrefOf } from "./edition.js";
import { fileUrl } from "./origin.js";

/** @typedef {Node | string | number | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {(Child | Child[])[]} children */
function nodesOf(children) {
  return children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : new Text(String(child))));
}

/**
 * @template {HTMLElement | SVGElement} Built
 * @param {Built} element
 * @param {Attributes} attributes A function listens, as `onclick` does; `--name` is for CSS.
 * @param {(Child | Child[])[]} children
 */
function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (name === "src" && String(value).startsWith("/"))
      element.setAttribute(name, fileUrl(String(value)));
    else if (name === "href" && String(value).startsWith("/"))
      element.setAttribute(name, hrefOf(String(value)));
    else if (name.startsWith("aria-") && value !== undefined)
      element.setAttribute(name, `${value}`);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return dress(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {...(Child | Child[])} children One under another. */
export function stack(...children) {
  return h("div", { class: "stack" }, ...children);
}

/** @param {...(Child | Child[])} children Side by side. */
export function row(...children) {
  return h("div", { class: "row" }, ...children);
}

/** @param {...(Child | Child[])} words A paragraph of lesser importance. */
export function quiet(...words) {
  return h("p", { class: "quiet" }, ...words);
}

/** @param {string[]} lines */
export function listItems(lines) {
  return lines.map((line) => h("li", {}, line));
}

/**
 * Gives an element new children, unless they look the same: a button that is replaced under a
 * finger loses its tap. The focus stays with the child of the same `data-key`.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const nodes = nodesOf(children);
  const old = [...parent.childNodes];
  if (nodes.length === old.length && nodes.every((node, index) => node.isEqualNode(old[index]))) {
    return;
  }
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...nodes);
  if (focused instanceof HTMLElement) {
    const key = CSS.escape(focused.dataset.key ?? "");
    const heir =
      parent.querySelector(`[data-key="${key}"]:enabled`) ?? parent.querySelector(":enabled");
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
