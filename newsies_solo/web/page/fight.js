// A fight: who stands where, what state they are in, and what they are after.

import { el, ornament } from "./dom.js";

/** @import { Ground, Token } from "./shapes" */

/** @type {Record<Token["role"], string>} */
const SIGNS = { child: "●", escort: "○", ally: "■", stray: "□", foe: "▲" };
/** The line shows at least so many yards, so that a short gap looks short. */
const LEAST_SPAN = 20;

/** @param {Token} one */
const sign = (one) =>
  ornament(one.you ? "★" : one.down ? "×" : SIGNS[one.role], `sign ${one.you ? "you" : one.role}`);

/** Everybody on one line, to scale, with the yards between them. @param {Ground} fight */
function line({ tokens, refuge, refuge_yards }) {
  /** @type {Map<number, HTMLElement[]>} */
  const spots = new Map(
    refuge ? [[-refuge_yards, [ornament("⌂", "sign ally"), ornament(" safety", "dim small")]]] : [],
  );
  for (const one of tokens) spots.set(one.yards, [...(spots.get(one.yards) ?? []), sign(one)]);
  const order = [...spots.keys()].sort((near, far) => near - far);
  const taken = Math.max(...order) - Math.min(...order);
  const span = Math.max(LEAST_SPAN, taken);
  /** @param {number} yards @param {string} label */
  const gap = (yards, label) => {
    const made = el("span", "gap", label);
    made.style.flexGrow = String(yards);
    return made;
  };
  const parts = order.flatMap((yards, place) => {
    const apart = yards - (order[place - 1] ?? yards);
    // The summary has the way to safety, and a short gap has no room for its figure.
    const isTold = apart >= span / 8 && !(refuge && order[place - 1] === -refuge_yards);
    return [!!apart && gap(apart, isTold ? `${apart} yd` : ""), el("span", "", spots.get(yards))];
  });
  const spare = (span - taken) / 2;
  return el(
    "div",
    { class: "ground", "aria-hidden": "true" },
    gap(spare, ""),
    parts,
    gap(spare, ""),
  );
}

/** @param {Token} one */
function doing(one) {
  const far = one.yards ? `${Math.abs(one.yards)}\u00a0yd off` : "";
  const notes = [far, one.intent].filter(Boolean).join(", ");
  return el(
    "li",
    "",
    sign(one),
    " ",
    el("b", "", one.you ? "You" : one.name),
    one.plight && el("span", "bad", ` (${one.plight})`),
    notes && ` ${notes}`,
  );
}

/** @param {Ground} fight */
export function fightPanel(fight) {
  const foesFirst = fight.tokens.toSorted((one, other) => +!one.intent - +!other.intent);
  const isIdle = (/** @type {Token} */ one) => !(one.yards || one.intent || one.plight);
  const idle = foesFirst.filter(isIdle).flatMap((one) => [...doing(one).childNodes, " \u00a0"]);
  const busy = foesFirst.filter((one) => !isIdle(one)).map(doing);
  return el(
    "section",
    { class: "fight", "aria-label": "The fight" },
    el("p", "", el("b", "", fight.summary)),
    line(fight),
    el("ul", "", busy, idle.length > 0 && el("li", "", idle)),
  );
}
