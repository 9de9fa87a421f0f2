// The paper around the story: the masthead, the band under it, and the columns at its sides.

import { el, fill } from "./dom.js";
import { dateline, goalColumn, inBrief, packColumn } from "./glance.js";

/** @import { InPlay } from "./shapes" */

const date = el("p", "dateline");
const brief = el("span", "brief");
const drawer = el("div", {
  class: "drawer",
  tabindex: 0,
  role: "group",
  "aria-label": "How things stand",
});
const standing = el("details", "standing", el("summary", "", brief), drawer);
const trouble = el("p", { class: "trouble", role: "alert" });

export const masthead = el("header", "masthead");
export const band = el(
  "section",
  { class: "band", "aria-label": "Where and when" },
  date,
  standing,
  trouble,
);
export const left = el("aside", { class: "rail left", "aria-label": "Who is with you" });
export const right = el("aside", { class: "rail right", "aria-label": "What is at stake" });

/** @type {InPlay | null} */
let unread = null;

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--band", `${band.offsetHeight}px`);
}).observe(band);

/** They keep to what has been read until `catchUp`, so as not to give a passage's end away. @param {InPlay} play */
export function holdBack(play) {
  unread = play;
  band.classList.add("behind");
  standing.open = false;
  const why =
    play.trouble && `The run is not being saved: ${play.trouble}. Download it, from the menu.`;
  if (trouble.textContent !== why) trouble.textContent = why;
}

/** In the middle of a passage only the day is known. @param {string} day */
export function dawn(day) {
  if (unread) fill(date, [el("span", "", day.replace(/\.\s*$/, ""))]);
}

export function catchUp() {
  if (!unread) return;
  const { glance, nameplate } = unread;
  unread = null;
  band.classList.remove("behind");
  const name = el("div", "", el("h1", "", nameplate.masthead), el("p", "motto", nameplate.motto));
  fill(masthead, [el("p", "ear", glance.title), name, el("p", "ear", glance.act)]);
  fill(date, dateline(glance));
  fill(brief, inBrief(glance));
  standing.hidden = !brief.hasChildNodes();
  fill(drawer, [el("p", "place", glance.place), ...goalColumn(glance), ...packColumn(glance)]);
  fill(left, packColumn(glance));
  fill(right, goalColumn(glance));
}
