// Makes elements. A string is always put in as text, so nobody's words can become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes | string} attributes A string is its class.
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
  const all = typeof attributes === "string" ? { class: attributes || null } : attributes;
  for (const [name, value] of Object.entries(all)) {
    if (value !== false && value != null) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  fill(element, children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, children) {
  element.replaceChildren();
  for (const child of children) if (child) element.append(child);
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes | string} attributes @param {(Child | Child[])[]} children
 */
export function el(tag, attributes = "", ...children) {
  return filled(document.createElement(tag), attributes, children.flat());
}

/** @param {string} tag @param {Attributes | string} attributes @param {(Child | Child[])[]} children */
export function svg(tag, attributes = "", ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return filled(made, attributes, children.flat());
}

/** @param {Attributes | string} attributes @param {() => unknown} act @param {(Child | Child[])[]} children */
export function button(attributes, act, ...children) {
  const made = el("button", attributes, ...children);
  made.type = "button";
  made.addEventListener("click", act);
  return made;
}

/** Seen, and not read out. @param {string} text @param {string} className */
export function ornament(text, className = "") {
  return el("span", { "aria-hidden": "true", class: className || null }, text);
}

/** Read out, and not seen. @param {string} text */
export function aside(text) {
  return el("span", "unseen", text);
}

/** @param {Child[]} children */
export function showScreen(...children) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  fill(/** @type {HTMLElement} */ (document.getElementById("screen")), children);
  scrollTo(0, 0);
}
