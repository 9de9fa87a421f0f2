// Whatever opens over the story. The browser's own dialog keeps the focus in, and gives it back.

import { button, el, ornament } from "./dom.js";

/** @import { Child } from "./dom.js" */

let count = 0;

/** @param {string} title @param {string} className @param {(Child | Child[])[]} children */
export function dialog(title, className, ...children) {
  const id = `dialog-${++count}`;
  const shut = { class: "shut", "aria-label": "Close" };
  const heading = el("h2", { id, tabindex: -1, autofocus: true }, title);
  const head = el(
    "div",
    "dialog-head",
    heading,
    button(shut, () => made.close(), ornament("×")),
  );
  /** @type {HTMLDialogElement} */
  const made = el("dialog", { class: className, "aria-labelledby": id }, head, ...children);
  made.addEventListener("close", () => made.remove());
  // Only the backdrop is the dialog itself. A selection that ends on it is no click.
  made.addEventListener("mousedown", (event) => event.target === made && made.close());
  document.body.append(made);
  made.showModal();
  return made;
}

/** @param {(Child | Child[])[]} children */
export const body = (...children) => el("div", "dialog-body", ...children);

/** @param {string} title @param {string} words */
export function tell(title, words) {
  const close = button("plain", () => made.close(), "Close");
  const made = dialog(
    title,
    "",
    body(el("p", { role: "alert" }, words), el("p", "buttons", close)),
  );
}

/**
 * @param {string} title @param {string} words
 * @param {{ label: string, note?: string, key?: string, act: () => unknown }[]} items
 */
export function offer(title, words, items) {
  const lines = items.map(({ label, note, key, act }) => {
    const pick = () => {
      made.close();
      act();
    };
    const parts = [el("span", "label", label), note && el("span", "details", note)];
    const attributes = { class: "choice", "aria-keyshortcuts": key, "data-key": key };
    return el(
      "li",
      "",
      button(attributes, pick, el("span", "what", parts), key && ornament(key, "key")),
    );
  });
  const made = dialog(title, "", body(words && el("p", "", words), el("ul", "choices", lines)));
  return made;
}

/**
 * What was typed stays in the box if it is refused.
 * @param {string} title @param {string} question
 * @param {(words: string) => Promise<string>} take Returns why not.
 * @param {{ value?: string, lines?: number }} box
 */
export function askForWords(title, question, take, { value = "", lines = 1 } = {}) {
  const box = lines > 1 ? el("textarea", { rows: lines }) : el("input", { autocomplete: "off" });
  box.value = value;
  const complaint = el("p", { class: "complaint", role: "alert" });
  const done = el("p", "buttons", el("button", "plain", "Keep it"));
  const form = el("form", "", el("label", "", question, box), complaint, done);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    complaint.textContent = await take(box.value);
    if (!complaint.textContent) made.close();
  });
  const made = dialog(title, "", body(form));
  box.select();
  box.focus();
}
