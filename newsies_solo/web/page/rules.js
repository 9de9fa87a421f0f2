// The rules in brief, with a line to search them from.

import { dialog } from "./dialogs.js";
import { el, fill } from "./dom.js";
import { ask } from "./door.js";
import { current } from "./run.js";

/** @import { Branch } from "./shapes" */

/** @param {string} text @param {string[]} sought */
function marked(text, sought) {
  if (!sought.length) return [text];
  const any = sought.map((word) =>
    word.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`),
  );
  const parts = text.split(new RegExp(`(${any.join("|")})`, "iu"));
  return parts.map((part, place) => (place % 2 ? el("mark", "", part) : part));
}

/** @param {(Branch | string)[]} within @param {string[]} sought @returns {(Node | string)[]} */
function built(within, sought) {
  return within.flatMap((one) => {
    if (typeof one === "string") return marked(one, sought);
    const tag = /** @type {"p"} */ (one.tag === "h3" ? "h4" : one.tag);
    return el(tag, "", built(one.within, sought));
  });
}

export function openRules() {
  const field = el("input", { type: "search", autocomplete: "off" });
  const count = el("p", { class: "details", role: "status" });
  const found = el("div", "manual");
  const search = async () => {
    const query = field.value;
    const reply = await ask({ ask: "rules", query, run: current()?.run });
    if (query !== field.value) return;
    const chapters = reply.reply === "rules" ? reply.chapters : [];
    const sought = query.split(/\s+/).filter(Boolean);
    fill(
      found,
      chapters.flatMap(({ title, within }) => [
        el("h3", "heading", title),
        ...built(within, sought),
      ]),
    );
    const none =
      reply.reply === "refused" ? reply.why : "No rule has all of those words. Try fewer.";
    count.textContent = chapters.length ? "" : none;
    content.scrollTop = 0;
  };
  field.addEventListener("input", search);
  const content = el(
    "div",
    { class: "dialog-body", tabindex: 0, role: "region", "aria-label": "Rules found" },
    count,
    found,
  );
  dialog("The rules", "whole", el("label", "search", "Search", field), content);
  if (matchMedia("(pointer: fine)").matches) field.focus();
  return search();
}
