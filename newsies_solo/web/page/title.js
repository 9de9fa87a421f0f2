// The title page: the adventures, and the runs that are kept.

import { settle } from "./choices.js";
import { askForWords, offer, tell } from "./dialogs.js";
import { button, el, ornament, showScreen } from "./dom.js";
import { ask } from "./door.js";
import { chooseARun, download } from "./files.js";
import { applyColors } from "./looks.js";
import { openRules } from "./rules.js";
import { open } from "./run.js";
import { openSettings } from "./settings.js";

/** @import { KeptRun, Playbill, Shelf } from "./shapes" */
/** @import { Request } from "./door.js" */

const MOTTO = "A story for one player, with the dice in plain sight";
const CREDIT =
  "Made with newsies-solo, an unofficial adaptation of Newsies & Pickpockets by Miguel de Luis";

/** @param {Request} request */
async function play(request) {
  const why = await open(request);
  if (why) tell("It will not open", why);
}

/** Returns why not. @param {Request} request */
async function changeTheShelf(request) {
  const reply = await ask(request);
  if (reply.reply === "title") showTitle(reply);
  return reply.reply === "refused" ? reply.why : "";
}

/** @param {KeptRun} run */
function lookAfter({ id: run, name }) {
  const rename = () =>
    askForWords(
      "Rename",
      "What is this run called?",
      (words) => changeTheShelf({ ask: "rename", run, name: words }),
      { value: name },
    );
  const remove = async () => {
    const why = await changeTheShelf({ ask: "delete", run });
    if (why) tell("Not deleted", why);
  };
  const confirm = () =>
    offer("Delete", `Delete ${name}? It cannot be brought back.`, [
      { label: "Keep it", act: () => {} },
      { label: "Delete it", act: remove },
    ]);
  offer(name, "", [
    {
      label: "Download the run",
      note: "for another browser, or the terminal",
      act: () => download(run, "run"),
    },
    { label: "Download the story", note: "a page to read", act: () => download(run, "story") },
    { label: "Rename", act: rename },
    { label: "Delete", act: confirm },
  ]);
}

/** @param {KeptRun} run @param {string} label */
function runButton(run, label) {
  const played = new Date(run.played).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const facts = el("span", "details", [...run.facts, `played ${played}`].join(" · "));
  const what = el("span", "what", el("span", "label", label), " ", facts);
  return button("choice", () => play({ ask: "open", run: run.id }), what);
}

/** @param {KeptRun} run */
function keptRun(run) {
  const more = { class: "how", "aria-label": `More for ${run.label}` };
  return el(
    "li",
    "",
    runButton(run, run.label),
    button(more, () => lookAfter(run), ornament("⋯")),
  );
}

/** @param {Playbill} one @param {HTMLInputElement} ironman */
function playbill({ id, title, byline, blurb, fault }, ironman) {
  const begin = () => play({ ask: "begin", adventure: id, ironman: ironman.checked });
  return el(
    "article",
    "",
    el("h3", "", title),
    byline && el("p", "byline", byline),
    el("p", "", fault ? `Broken: ${fault}` : blurb),
    !fault && button({ class: "plain", "aria-label": `Begin ${title}` }, begin, "Begin"),
  );
}

/** @param {Shelf} shelf */
export function showTitle({ nameplate, adventures, runs, latest, warnings }) {
  const ironman = el("input", { type: "checkbox" });
  const last = runs.find((run) => run.id === latest);
  const name = el("h1", { tabindex: -1 }, nameplate.masthead);
  const main = el(
    "main",
    "",
    warnings.map((one) => el("p", "is-notice", one)),
    last && el("div", "continue", runButton(last, "Continue")),
    el("h2", "crosshead", "New game"),
    el(
      "div",
      "playbills",
      adventures.map((one) => playbill(one, ironman)),
    ),
    el("label", "setting", "Ironman: no undo, no named saves", ironman),
    runs.length > 0 && [
      el("h2", "crosshead", "Saved runs"),
      el("ul", "choices", runs.map(keptRun)),
    ],
    el(
      "p",
      "buttons",
      button("plain", chooseARun, "Open a run's file"),
      button("plain", openRules, "Rules"),
      button("plain", openSettings, "Settings"),
    ),
  );
  const head = el(
    "header",
    "masthead",
    el("div", "", name, el("p", "motto", nameplate.motto || MOTTO)),
  );
  document.title = nameplate.masthead;
  applyColors(nameplate);
  showScreen(el("div", "title-page", head, main, el("footer", "", CREDIT)));
  settle(main);
  name.focus({ preventScroll: true });
}
