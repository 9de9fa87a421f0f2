// The app's keys. Each does what a button on the page does.

import { COMMANDS } from "./commands.js";
import { look } from "./looks.js";
import { openPage, PAGE_KEYS } from "./pages.js";
import { choicesAreInSight, readOn } from "./reading.js";
import { current } from "./run.js";

/** @param {Element | null | undefined} element */
function press(element) {
  if (element instanceof HTMLElement) element.click();
  return Boolean(element);
}

/** @param {ParentNode} within @param {number} step */
function moveAmongChoices(within, step) {
  const lines = /** @type {HTMLElement[]} */ ([...within.querySelectorAll("button.choice")]);
  const place = lines.findIndex((one) => one.parentElement?.contains(document.activeElement));
  // From the story, the arrows scroll until the choices are in sight.
  if (place < 0 && (step < 0 || (current() && !choicesAreInSight()))) return false;
  lines[place + step]?.focus();
  return place + step in lines;
}

/** @param {string} key @param {boolean} onAControl */
function inPlay(key, onAControl) {
  const asking = document.querySelector(".asking");
  const back = () => press(asking?.querySelector("[data-back]"));
  if (/^\d$/.test(key) || (key === "Enter" && !onAControl)) {
    const wanted = key === "Enter" ? ".default button.choice" : `[data-key="${key}"]`;
    if (choicesAreInSight()) press(asking?.querySelector(wanted));
    else readOn();
    return true;
  }
  if (key === "ArrowRight")
    return press(document.activeElement?.closest(".asking li")?.querySelector(".how"));
  if (key === "ArrowLeft") return back();
  if (key === "Escape" && back()) return true;
  const page = current()?.tabs.find(({ name }) => PAGE_KEYS[name] === key);
  const command = Object.values(COMMANDS).find((one) => "key" in one && one.key === key);
  if (page) openPage(page.name);
  else command?.act();
  return Boolean(page ?? command);
}

/** Whoever sees a box and begins to type means no shortcut: "Rufus" would be an undo. */
function goToTheBox() {
  const box = document.querySelector(".asking input");
  if (!(box instanceof HTMLElement) || !choicesAreInSight()) return false;
  if (document.querySelector("dialog[open]")) return false;
  box.focus();
  return true;
}

/** Returns whether the key was taken. @param {KeyboardEvent} event */
function take({ key: typed, target, repeat, ctrlKey, metaKey, altKey, shiftKey, isComposing }) {
  const isLetter = typed.length === 1;
  const key = isLetter ? typed.toLowerCase() : typed;
  if (ctrlKey || metaKey || altKey || isComposing || !(target instanceof Element)) return false;
  if (isLetter && key !== " " && goToTheBox()) return false;
  if (isLetter ? look("keys") === "Off" : shiftKey) return false;
  if (target.matches("input, textarea, select") && key !== "Escape")
    return repeat && key === "Enter";
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (key === "ArrowDown" || key === "ArrowUp") {
    return moveAmongChoices(dialog ?? document, key === "ArrowDown" ? 1 : -1);
  }
  // A key that is held down counts once.
  if (repeat) return key === "Enter";
  if (dialog) return isLetter && press(dialog.querySelector(`[data-key="${CSS.escape(key)}"]`));
  return current() ? inPlay(key, target.matches("button, a, summary")) : false;
}

export function listenForKeys() {
  addEventListener("keydown", (event) => take(event) && event.preventDefault());
}
