// How far the reader has got: whether the question is in sight, and whether all of it is.

import { button, el, ornament } from "./dom.js";
import { band, catchUp, dawn } from "./margins.js";

/** Pixels at the foot of the screen: the tools; and those with a question's first choice. */
const [TOOLS, FIRST_CHOICE] = [50, 140];

/** Holds the question. */
export const foot = el("div", "foot");
export const end = el("div");
export const onward = button(
  { class: "onward", hidden: true, tabindex: -1 },
  readOn,
  "More ",
  ornament("↓"),
);

let footInSight = true;

/** @param {number} margin @param {(hasBeenReached: boolean) => void} tell */
const lookout = (margin, tell) =>
  new IntersectionObserver((changes) => tell(changes.at(-1)?.isIntersecting ?? false), {
    rootMargin: `0px 0px -${margin}px 0px`,
  });

const onTheFoot = lookout(FIRST_CHOICE, (reached) => {
  footInSight = reached;
  if (reached) catchUp();
});
lookout(TOOLS, (reached) => {
  onward.hidden = reached;
}).observe(end);
const onNewDays = new IntersectionObserver((changes) => {
  const day = changes.findLast((one) => one.isIntersecting)?.target;
  if (day) dawn(day.textContent ?? "");
});
foot.addEventListener("focusin", catchUp);

export const choicesAreInSight = () => footInSight;

export function readOn() {
  scrollBy({ top: innerHeight - band.offsetHeight - FIRST_CHOICE });
}

/** Returns whether the question will be on the screen with it. @param {HTMLElement} start */
export function readFrom(start) {
  // It reports only changes, unless it is set to look afresh.
  onTheFoot.disconnect();
  onTheFoot.observe(foot);
  onNewDays.disconnect();
  for (const day of start.parentElement?.querySelectorAll(".is-day > .strong:first-child") ?? []) {
    onNewDays.observe(day);
  }
  const below = foot.getBoundingClientRect().top - start.getBoundingClientRect().top;
  return below < innerHeight - band.offsetHeight - FIRST_CHOICE;
}
