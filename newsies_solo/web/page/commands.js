// What can be done beside answering: once, for the toolbar, the menu and the keys.

import { attempt } from "./choices.js";
import { askForWords, offer, tell } from "./dialogs.js";
import { button } from "./dom.js";
import { ask } from "./door.js";
import { download } from "./files.js";
import { openPage } from "./pages.js";
import { openRules } from "./rules.js";
import { current, move } from "./run.js";
import { openSettings } from "./settings.js";

/** @import { InPlay } from "./shapes" */
/** @typedef {{ label: string, key?: string, act: () => unknown, notInIronman?: boolean }} Command */

async function restart() {
  const reply = await ask({ ask: "acts", run: current()?.run ?? "" });
  if (reply.reply === "refused") return tell("Restart an act", reply.why);
  if (reply.reply !== "acts") return;
  const words = reply.acts.length
    ? "Everything since it began is taken back. The same checks get the same dice."
    : "No act has begun yet.";
  const items = reply.acts.map(({ act, title }) => ({
    label: title,
    act: () => attempt({ ask: "restart", act }),
  }));
  offer("Restart an act", words, items);
}

function saveAs() {
  const question = "A named save stays as it is, however you play on. What is this one called?";
  askForWords("Save", question, (words) => move({ ask: "save_as", words }));
}

function write() {
  const question =
    "Your own words go into the story so far, and into any copy that you make of it.";
  askForWords("Journal", question, (words) => move({ ask: "write", words }), { lines: 6 });
}

function toggleDice() {
  const marks = [...document.querySelectorAll(".story .fold-mark")];
  const shut = marks.filter((mark) => mark.ariaExpanded === "false");
  for (const mark of shut.length ? shut : marks) /** @type {HTMLElement} */ (mark).click();
}

function openMenu() {
  const play = current();
  const items = IN_THE_MENU.filter((one) => !(one.notInIronman && play?.ironman));
  offer("Stop the presses", play?.trouble ? "" : "The run is saved after every answer.", items);
}

/** @satisfies {Record<string, Command>} */
export const COMMANDS = {
  undo: { label: "Undo", key: "u", act: () => attempt({ ask: "undo" }), notInIronman: true },
  restart: { label: "Restart an act", key: "r", act: restart, notInIronman: true },
  save: { label: "Save under a name", key: "s", act: saveAs, notInIronman: true },
  write: { label: "Write in the journal", key: "w", act: write },
  dice: { label: "Show or hide the dice", key: "d", act: toggleDice },
  run: { label: "Download this run", act: () => download(current()?.run ?? "", "run") },
  story: { label: "Download the story", act: () => download(current()?.run ?? "", "story") },
  rules: { label: "Look up a rule", key: "?", act: openRules },
  settings: { label: "Settings", key: "o", act: openSettings },
  title: { label: "Go to the title page", act: () => location.assign("#") },
  menu: { label: "Menu", key: "Escape", act: openMenu },
};

/** @type {Command[]} */
const IN_THE_MENU = Object.values(COMMANDS).filter(
  (one) => one !== COMMANDS.undo && one !== COMMANDS.menu,
);

/** A narrow screen shows the first two pages, whose tabs lead to the rest. @param {InPlay} play */
export function toolbar(play) {
  const pages = play.tabs.map(({ name, label }, place) =>
    button(place < 2 ? "" : "wide", () => openPage(name), label),
  );
  return [
    !play.ironman && button("", COMMANDS.undo.act, "Undo"),
    ...pages,
    button("", openRules, "Rules"),
    button("", openMenu, "Menu"),
  ];
}
