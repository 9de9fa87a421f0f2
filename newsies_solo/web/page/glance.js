// What stays in sight around the story: the dateline, the pack, the goal and the clocks.

import { aside, el, ornament } from "./dom.js";

/** @import { AtAGlance, Badge, Mention } from "./shapes" */
/** @import { Child } from "./dom.js" */

const MOST_TOKENS = 12;

/** @param {string} title @param {Child[]} children */
function box(title, children) {
  return children.some(Boolean) && el("section", "", el("h2", "crosshead", title), children);
}

/** @param {Badge} one */
function badge(one) {
  const name = el("b", "", one.name, one.you && el("span", "dim", " (you)"));
  const tokens = ornament("●".repeat(Math.min(one.tokens, MOST_TOKENS)), "tokens");
  return el(
    "div",
    "badge",
    el("p", "spread", name, " ", el("span", "", one.money)),
    one.luck && el("p", "spread", tokens, el("span", "dim", one.luck)),
    one.put_by && el("p", "spread dim", "put by ", el("span", "", one.put_by)),
    one.troubles && el("p", "bad", one.troubles),
  );
}

/** @param {AtAGlance} glance */
export function clocks({ suspicion, countdowns }) {
  const days = countdowns.map(({ label, words }) =>
    el("span", "", el("b", "", `${label}: `), words),
  );
  if (!suspicion) return days;
  const { label, now, limit } = suspicion;
  const dial = "●".repeat(now) + "○".repeat(Math.max(0, limit - now));
  const shown = ornament(` ${dial} `, now + 1 >= limit ? "bad" : "tokens");
  return [el("span", "", el("b", "", label), aside(": "), shown, `${now} of ${limit}`), ...days];
}

/** @param {AtAGlance} glance */
export function packColumn(glance) {
  const papers = glance.papers && el("p", "dim", glance.papers);
  return [box(`The ${glance.party}`, [...glance.badges.map(badge), papers])];
}

/** @param {Mention} one @param {string} between */
const mention = ({ label, words }, between) =>
  el("p", "", label && el("b", "", label + between), words);

/** @param {AtAGlance} glance */
export function goalColumn(glance) {
  const time = [
    ...clocks(glance).map((one) => el("p", "", one)),
    ...glance.deadlines.map((one) => mention(one, ": ")),
  ];
  return [
    box("The goal", [glance.goal && el("p", "goal", glance.goal)]),
    box("The clock", time),
    box(
      "The case",
      glance.case.map((one) => mention(one, " ")),
    ),
  ];
}

/** @param {AtAGlance} glance */
export function dateline({ date, hour, sky, place }) {
  const [weekday = "", day, month = ""] = date.split(" ");
  const short = ornament(`${weekday.slice(0, 3)} ${day} ${month.slice(0, 3)}`, "narrow");
  const when = el("span", "", el("span", "wide", date), short, ` · ${hour}`, sky && ` · ${sky}`);
  return [when, " ", el("span", "place", place)];
}

/** The hero's means and anybody's troubles, for a screen with no room for a column. @param {AtAGlance} glance */
export function inBrief(glance) {
  const told = glance.badges.filter((one) => one.you || one.troubles);
  const badges = told.map((one) =>
    el(
      "span",
      "",
      el("b", "", one.name),
      one.you && ` ${one.luck}${glance.purse ? "" : `, ${one.money}`}`,
      one.troubles && el("span", "bad", ` ${one.troubles}`),
    ),
  );
  return [...badges, glance.purse && el("span", "", glance.purse), ...clocks(glance)];
}
