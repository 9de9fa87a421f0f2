// The play screen: a column of story that ends in a question, with the paper made up around it.

import { attempt, posed, question } from "./choices.js";
import { COMMANDS, toolbar } from "./commands.js";
import { button, el, fill, ornament, showScreen } from "./dom.js";
import { fightPanel } from "./fight.js";
import { dateline, goalColumn, inBrief, packColumn } from "./glance.js";
import { applyColors, applyMotion } from "./looks.js";
import { openPage } from "./pages.js";
import { paragraphs } from "./typeset.js";

/** @import { InPlay } from "./shapes" */

/** Older ones are in the Story page. */
const MOST_PASSAGES = 40;
/** Pixels: the tools, and as much of a question as shows its first choice. */
const BELOW_THE_FOLD = 140;

const masthead = el("header", "masthead");
const date = el("p", "dateline");
const [brief, drawer] = [
  el("span", "brief"),
  el("div", { class: "drawer", tabindex: 0, role: "group", "aria-label": "How things stand" }),
];
const standing = el("details", "standing", el("summary", "", brief), drawer);
const trouble = el("p", { class: "trouble", role: "alert" });
const band = el(
  "section",
  { class: "band", "aria-label": "Where and when" },
  date,
  standing,
  trouble,
);
const left = el("aside", { class: "rail left", "aria-label": "Who is with you" });
const right = el("aside", { class: "rail right", "aria-label": "What is at stake" });
const [earlier, passages, foot] = [el("div"), el("div"), el("div", "foot")];
// One region, so that a screen reader says the new passage and then its choices.
const story = el("main", "story", earlier, el("div", { "aria-live": "polite" }, passages, foot));
const onward = button(
  { class: "onward", hidden: true, tabindex: -1 },
  readOn,
  "More ",
  ornament("↓"),
);
const tools = el("nav", { class: "tools", "aria-label": "The game" });

/** @type {InPlay | null} */
let unread = null;
let footInSight = true;

const lookout = new IntersectionObserver(
  (changes) => {
    footInSight = changes.at(-1)?.isIntersecting ?? false;
    onward.hidden = footInSight;
    if (footInSight) catchUp();
  },
  { rootMargin: `0px 0px -${BELOW_THE_FOLD}px 0px` },
);
foot.addEventListener("focusin", catchUp);
new ResizeObserver(() => {
  document.documentElement.style.setProperty(
    "--band",
    `${date.offsetHeight + brief.offsetHeight + trouble.offsetHeight}px`,
  );
}).observe(band);

export const choicesAreInSight = () => footInSight;

export function readOn() {
  scrollBy({ top: innerHeight - band.offsetHeight - 120 });
}

/** The margins keep to what has been read, so that they never give a passage's end away. */
function catchUp() {
  if (!unread) return;
  const { glance, nameplate } = unread;
  unread = null;
  const name = el("h1", "", nameplate.masthead);
  const motto = el("p", "motto", nameplate.motto);
  fill(masthead, [
    el("p", "ear", glance.title),
    el("div", "", name, motto),
    el("p", "ear", glance.act),
  ]);
  fill(date, dateline(glance));
  fill(brief, inBrief(glance));
  standing.hidden = !brief.hasChildNodes();
  fill(drawer, [...goalColumn(glance), ...packColumn(glance)]);
  fill(left, packColumn(glance));
  fill(right, goalColumn(glance));
}

/** @param {InPlay} play */
function afterTheEnd(play) {
  /** @type {([string, string, () => unknown] | false)[]} */
  const ways = [
    ["Read all about it", "the front page", () => openPage("front")],
    ["Look behind the screen", "secret rolls, rumors, endings", () => openPage("behind")],
    play.may_walk_out && [
      "Walk out into the city",
      "a life, with all you have",
      () => attempt({ ask: "walk_out" }),
    ],
    ["Go to the title page", "", COMMANDS.title.act],
  ];
  const lines = ways
    .filter((way) => way !== false)
    .map(([label, note, act], place) => {
      const what = el("span", "what", el("span", "label", label), " ", el("span", "details", note));
      const number = ornament(String(place + 1), "number");
      return el("li", "", button({ class: "choice", "data-key": place + 1 }, act, number, what));
    });
  return posed("The presses are rolling.", el("ul", "choices", lines));
}

/** @param {InPlay} play */
function whatNext(play) {
  const { asked, faults, glance } = play;
  if (faults.length) {
    const list = el(
      "ul",
      "faults",
      faults.map((one) => el("li", "", one)),
    );
    return [posed("The adventure has a fault. Play goes on when its files are mended.", list)];
  }
  if (!asked) return [afterTheEnd(play)];
  return [glance.fight && fightPanel(glance.fight), question(asked)];
}

/** Returns where the reader is to begin. @param {InPlay} play */
function addThePassage(play) {
  const how = { openDice: play.open_dice };
  const before = new Set(
    [...(passages.lastElementChild?.children ?? [])].map((one) => one.textContent),
  );
  if (play.earlier) {
    fill(earlier, paragraphs(play.earlier, how));
    fill(passages, []);
  }
  const told = paragraphs(play.told, how);
  if (told.length) passages.append(el("div", "passage", told));
  if (passages.childElementCount > MOST_PASSAGES) {
    fill(earlier, []);
    passages.firstElementChild?.remove();
  }
  // An author who has edited the passage is shown the first paragraph that changed.
  const edited =
    play.is_watched && play.earlier && told.find((one) => !before.has(one.textContent));
  return edited || told[0];
}

/** @param {InPlay} play */
export function showPlay(play) {
  if (!story.isConnected)
    showScreen(el("div", "sheet", masthead, band, tools, left, story, right, onward));
  document.title = play.glance.title;
  applyColors(play.nameplate);
  applyMotion(play.animation);
  fill(tools, toolbar(play));
  const why =
    play.trouble && `The run is not being saved: ${play.trouble}. Download it, from the menu.`;
  if (trouble.textContent !== why) trouble.textContent = why;
  standing.open = false;

  const first = addThePassage(play);
  fill(foot, whatNext(play));
  const start = first ?? /** @type {HTMLElement} */ (foot.querySelector("#question"));
  start.tabIndex = -1;
  // A new game opens on its masthead.
  if (play.earlier?.length === 0 && start === passages.firstChild?.firstChild)
    scrollTo({ top: 0, behavior: "instant" });
  else start.scrollIntoView({ behavior: play.earlier ? "instant" : "auto" });
  const willBeInSight =
    foot.getBoundingClientRect().top - start.getBoundingClientRect().top <
    innerHeight - band.offsetHeight - BELOW_THE_FOLD;
  unread = play;
  // It reports only changes, unless it is set to look afresh.
  lookout.disconnect();
  lookout.observe(foot);
  if (play.earlier || willBeInSight) catchUp();
  const field =
    willBeInSight && matchMedia("(pointer: fine)").matches && foot.querySelector("input");
  (field || start).focus({ preventScroll: true });
}
