// The play screen: a column of story that ends in a question.

import { attempt, posed, question } from "./choices.js";
import { COMMANDS, toolbar } from "./commands.js";
import { button, el, fill, ornament, showScreen } from "./dom.js";
import { fightPanel } from "./fight.js";
import { applyColors, applyMotion } from "./looks.js";
import { band, catchUp, holdBack, left, masthead, right } from "./margins.js";
import { openPage } from "./pages.js";
import { end, foot, onward, readFrom } from "./reading.js";
import { paragraphs } from "./typeset.js";

/** @import { InPlay } from "./shapes" */

/** Older ones are in the Story page. */
const MOST_PASSAGES = 40;

const [earlier, passages] = [el("div"), el("div")];
// One region, so that a screen reader says the new passage and then its choices.
const live = el("div", { "aria-live": "polite" }, passages, foot);
const story = el("main", "story", earlier, live, end, onward);
const tools = el("nav", { class: "tools", "aria-label": "The game" });
const sheet = el("div", "sheet", masthead, band, tools, left, story, right);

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
  if (!sheet.isConnected) showScreen(sheet);
  document.title = play.glance.title;
  applyColors(play.nameplate);
  applyMotion(play.animation);
  fill(tools, toolbar(play));
  holdBack(play);
  const first = addThePassage(play);
  fill(foot, whatNext(play));

  const start = first ?? /** @type {HTMLElement} */ (foot.querySelector("#question"));
  const allFits = readFrom(start);
  if (play.earlier || allFits) catchUp();
  const isTheOpening = play.earlier?.length === 0 && start === passages.firstChild?.firstChild;
  if (isTheOpening) scrollTo({ top: 0, behavior: "instant" });
  else start.scrollIntoView({ behavior: play.earlier ? "instant" : "auto" });
  start.tabIndex = -1;
  // On a phone, a keyboard would cover the passage.
  const field = allFits && matchMedia("(pointer: fine)").matches && foot.querySelector("input");
  (field || start).focus({ preventScroll: true });
}
