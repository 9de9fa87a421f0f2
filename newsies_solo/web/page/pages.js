// The pages of a run, side by side under tabs. Reading them never changes the game.

import { dialog } from "./dialogs.js";
import { button, el, fill } from "./dom.js";
import { ask } from "./door.js";
import { mapPage } from "./map.js";
import { current } from "./run.js";
import { paragraphs } from "./typeset.js";

/** @import { Edition, Leaf, Tab } from "./shapes" */
/** @import { Reply } from "./door.js" */

/** @type {Record<Tab["name"], string>} */
export const PAGE_KEYS = {
  casebook: "k",
  sheets: "c",
  notebook: "n",
  map: "m",
  ledger: "l",
  story: "j",
  front: "f",
  behind: "b",
};
/** A life's story is too long to set all at once. */
const AT_A_TIME = 400;

/** @param {Edition} edition */
function frontPage({ across, report, figures }) {
  const set = (/** @type {Edition["report"]} */ all) => paragraphs(all, { level: 3 });
  return el(
    "article",
    "edition",
    el("div", "across", set(across)),
    el("div", "report", set(report)),
    el("div", "figures", set(figures)),
  );
}

/** The story opens at its end. @param {Leaf} page */
function storySoFar({ paragraphs: all }) {
  let from = all.length;
  const more = () => {
    const [to, first] = [from, earlier.nextElementSibling];
    from = Math.max(0, from - AT_A_TIME);
    earlier.after(...paragraphs(all.slice(from, to), { level: 3 }));
    earlier.hidden = from === 0;
    first?.scrollIntoView({ block: "end" });
  };
  const earlier = button("plain", more, "Earlier");
  const made = el("div", "story", earlier);
  more();
  return made;
}

/** @param {Reply} reply */
function contentOf(reply) {
  if (reply.reply === "front page") return frontPage(reply);
  if (reply.reply === "map") return mapPage(reply);
  if (reply.reply !== "page")
    return el("p", { role: "alert" }, reply.reply === "refused" && reply.why);
  if (reply.name === "story") return storySoFar(reply);
  return el(
    "div",
    `leaf ${reply.name}`,
    paragraphs(reply.paragraphs, { openDice: true, level: 3 }),
  );
}

/** @param {Tab["name"]} first */
export function openPage(first) {
  const play = current();
  if (!play) return;
  const content = el("div", { class: "dialog-body", tabindex: 0, role: "region" });
  /** @param {Tab["name"]} name */
  const turnTo = async (name) => {
    const reply = await ask({ ask: "page", run: play.run, name });
    const label = play.tabs.find((tab) => tab.name === name)?.label ?? "";
    for (const one of tabs) one.ariaCurrent = one.dataset.key === PAGE_KEYS[name] ? "page" : null;
    tabs.find((one) => one.ariaCurrent)?.scrollIntoView({ block: "nearest", inline: "center" });
    content.ariaLabel = label;
    fill(content, [contentOf(reply)]);
    content.scrollTop = name === "story" ? content.scrollHeight : 0;
    content.focus();
  };
  const tabs = play.tabs.map(({ name, label }) =>
    button({ "data-key": PAGE_KEYS[name] }, () => turnTo(name), label),
  );
  dialog(
    play.glance.title,
    "whole",
    el("nav", { class: "tabs", "aria-label": "Pages" }, tabs),
    content,
  );
  return turnTo(first);
}
