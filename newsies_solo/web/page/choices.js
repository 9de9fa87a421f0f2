// The question: a menu, or a box to type in.

import { aside, button, el, fill, ornament } from "./dom.js";
import { move } from "./run.js";
import { textOf, words } from "./typeset.js";

/** @import { Asked, MenuLine, TypingBox, Words } from "./shapes" */
/** @import { Move } from "./run.js" */

/** Milliseconds. The second half of a double tap would land on the next menu. */
const SETTLING = 350;
const SHORT_HINT = 24;

const complaint = el("p", { class: "complaint", role: "alert" });

/** @param {string} why */
export function complain(why) {
  complaint.textContent = why;
  if (why) complaint.scrollIntoView({ block: "nearest" });
}

/** @param {Move} what */
export const attempt = async (what) => complain(await move(what));

/** @param {Words[]} all */
const details = (all) =>
  all.flatMap((one, place) => [
    place ? " " : aside(". "),
    el("span", "detail", words([one]), place < all.length - 1 && "\u00a0·"),
  ]);

/** @param {MenuLine} line @param {HTMLElement} shown */
function detailsButton(line, shown) {
  const inFull = () => {
    const open = more.ariaExpanded !== "true";
    more.ariaExpanded = String(open);
    fill(shown, details(open ? line.in_full : line.details));
  };
  const how = () => attempt({ ask: "pick", place: line.place, how: true });
  const attributes = {
    class: "how",
    "aria-label": `${line.has_ways ? "Who tries, and how" : "Details"}: ${textOf(line.label)}`,
    "aria-expanded": !line.has_ways && "false",
    title: line.has_ways ? "Who tries, and how" : "Details",
  };
  const more = button(
    attributes,
    line.has_ways ? how : inFull,
    ornament(line.has_ways ? "›" : "?"),
  );
  return more;
}

/** @param {MenuLine} line */
function menuLine(line) {
  const shown = el("span", "details", details(line.details));
  const taken = line.taken_before && [ornament(" ✓", "dim"), aside(", taken in an earlier run")];
  const what = el("span", "what", el("span", "label", words(line.label), taken || []), shown);
  const kinds = [
    line.is_variant && "variant",
    line.is_default && "default",
    line.is_urgent && "urgent",
  ];
  const item = el("li", kinds.filter(Boolean).join(" "));
  if (line.number === null) {
    item.append(el("div", "choice closed", ornament("–", "number"), what));
    return item;
  }
  const pick = () => attempt({ ask: "pick", place: line.place });
  const number = el("span", "number", String(line.number), aside(". "));
  item.append(button({ class: "choice", "data-key": line.number }, pick, number, what));
  if (line.has_ways || line.in_full.length) item.append(detailsButton(line, shown));
  return item;
}

/** @param {Asked} asked */
function menu(asked) {
  const list = el("ul", { class: "choices", "aria-labelledby": "question" });
  /** @param {boolean} more */
  const turnTo = (more) => {
    const turn = () => {
      turnTo(!more);
      settle(list);
      list.querySelector("button")?.focus();
    };
    const attributes = { class: "choice turn", "data-key": 0, "data-back": more };
    const label = el("span", "what", el("span", "label", more ? "Go back" : asked.more));
    const last = el(
      "li",
      "",
      button(attributes, turn, el("span", "number", "0", aside(". ")), label),
    );
    fill(list, [
      ...(more ? asked.tucked : asked.lines).map(menuLine),
      !!asked.tucked.length && last,
    ]);
  };
  turnTo(false);
  return list;
}

/** @param {TypingBox} wanted */
function box({ hint, digits_only }) {
  const fits = hint.length <= SHORT_HINT;
  const field = el("input", {
    placeholder: fits && hint,
    "aria-labelledby": "question",
    "aria-describedby": "hint",
    inputmode: digits_only && "numeric",
    autocomplete: "off",
    enterkeyhint: "go",
  });
  const row = el("p", "typing", field, el("button", "plain", "Enter"));
  const form = el(
    "form",
    "",
    row,
    el("p", { id: "hint", class: fits ? "unseen" : "details" }, hint),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt({ ask: "type", words: field.value });
  });
  return form;
}

/** @param {HTMLElement} element */
export function settle(element) {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), SETTLING);
}

/** @param {Words[] | string} wording @param {(HTMLElement | false | null)[]} rest */
export function posed(wording, ...rest) {
  complaint.textContent = "";
  const asking = typeof wording === "string" ? wording : words(wording);
  const heading = el("h2", { id: "question", tabindex: -1 }, asking);
  const made = el("div", "asking", heading, complaint, rest);
  settle(made);
  return made;
}

/** @param {Asked} asked */
export function question(asked) {
  const back = () => attempt({ ask: "back" });
  const wayBack =
    asked.has_a_way_back && button({ class: "back", "data-back": true }, back, "Back");
  return posed(asked.words, asked.box ? box(asked.box) : menu(asked), wayBack);
}
