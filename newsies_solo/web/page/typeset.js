// Sets the door's paragraphs in type.

import { aside, button, el, ornament, svg } from "./dom.js";

/** @import { Paragraph, Words } from "./shapes" */

const BARS = "▁▂▃▄▅▆▇█";
/** @type {Partial<Record<Paragraph["kind"], string>>} */
const SAID_FIRST = { answer: "You chose: ", own_words: "You wrote: " };

/** @param {Words[]} all */
export const textOf = (all) => all.map((one) => one.text).join("");

/** @param {Words} one @returns {Node | string} */
function stretch({ text, tone, italic, bold, verse }) {
  if (tone === "die") {
    const faces = [...text.matchAll(/\[([^\]]+)\]/g)];
    return el(
      "span",
      "",
      faces.flatMap(([, face]) => [el("span", "die", face), aside(" ")]),
    );
  }
  /** @type {Node | string} */
  let made = text;
  if (italic) made = el("em", "", made);
  if (bold) made = el("strong", "", made);
  return tone || verse ? el("span", `${tone} ${verse ? "verse" : ""}`.trim(), made) : made;
}

/** @param {Words[]} all */
export const words = (all) => all.map(stretch);

/** A routine's money, day by day. @param {string} bars */
function plot(bars) {
  const heights = [...bars].map((bar) => BARS.indexOf(bar) + 1);
  const shape = heights.map((height, day) => `M${day} 8v-${height}h0.8v${height}z`).join("");
  const box = { viewBox: `0 0 ${heights.length} 8`, preserveAspectRatio: "none" };
  return svg("svg", { ...box, role: "img", "aria-label": "to" }, svg("path", { d: shape }));
}

/** A row of a page. One such as "Money: 80¢" has its label apart. @param {Words[]} all */
function row(all) {
  const [first, second, third] = all;
  if (first && second && third && [...second.text].every((bar) => BARS.includes(bar))) {
    return el("p", "plot", el("b", "", first.text), plot(second.text), el("b", "", third.text));
  }
  if (first?.tone !== "strong" || !first.text.endsWith(": ")) return el("p", "line", words(all));
  const label = el("b", "", first.text.slice(0, -2), aside(": "));
  return el(
    "p",
    "line labelled",
    label,
    ratings(all.slice(1)) ?? el("span", "", words(all.slice(1))),
  );
}

/** A row of nothing but skills, each with its dice and its odds, is a table. @param {Words[]} all */
function ratings(all) {
  const found = textOf(all)
    .split(", ")
    .map((part) => part.match(/^(.+) (\S+) \((\S+%)\)$/));
  if (!found.every((one) => one !== null)) return null;
  const cells = found.map(([, name, dice, odds]) =>
    el("span", "", el("span", "", name), ` ${dice} `, el("b", "", odds), aside(", ")),
  );
  return el("span", "ratings", cells);
}

/** @param {Paragraph} one @param {2 | 3} level Of a headline. */
function paragraph({ kind, words: all }, level) {
  if (kind === "line") return row(all);
  if (kind === "headline") return el(`h${level}`, kind, words(all));
  if (kind === "heading") return el("h3", kind, words(all));
  const lead = SAID_FIRST[kind];
  const first = kind === "tip" ? el("b", "", "Tip. ") : lead && aside(lead);
  return el("p", `is-${kind}`, first, words(all));
}

/** @param {HTMLElement} above @param {boolean} open */
function foldUnder(above, open) {
  const fold = el("div", { class: "fold", hidden: !open });
  const toggle = () => {
    fold.hidden = !fold.hidden;
    mark.ariaExpanded = String(!fold.hidden);
  };
  const attributes = { class: "fold-mark", "aria-expanded": String(open), "aria-label": "Dice" };
  const mark = button(attributes, toggle, ornament("⚄"));
  above.append("\u00a0", mark);
  return fold;
}

/**
 * Folded dice go behind a mark on the sentence that they caused.
 * @param {Paragraph[]} all @param {{ openDice?: boolean, level?: 2 | 3 }} how
 */
export function paragraphs(all, { openDice = false, level = 2 } = {}) {
  /** @type {HTMLElement[]} */
  const made = [];
  for (const one of all) {
    const [set, above] = [paragraph(one, level), made.at(-1)];
    if (!one.kind.startsWith("folded") || !above) made.push(set);
    else if (above.className === "fold") above.append(set);
    else {
      const fold = foldUnder(above, openDice);
      fold.append(set);
      made.push(fold);
    }
  }
  return made;
}
