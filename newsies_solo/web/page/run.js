// The run that this tab is showing, and the moves that change it.

import { ask } from "./door.js";

/** @import { InPlay } from "./shapes" */
/** @import { Reply, Request } from "./door.js" */
/**
 * @template R
 * @typedef {R extends { position: string } ? Omit<R, "run" | "position"> : never} Unplaced
 */
/** @typedef {Unplaced<Request>} Move */

const BETWEEN_LOOKS = 300;

/** @type {InPlay | null} */
let shown = null;
/** @type {(play: InPlay) => void} */
let show = () => {};
let busy = false;
let looking = false;

export const current = () => shown;

/** @param {(play: InPlay) => void} listener */
export function onPlay(listener) {
  show = listener;
}

export function leave() {
  shown = null;
}

/** Returns why not, if it is a refusal. @param {Reply} reply */
export function adopt(reply) {
  if (reply.reply === "play") {
    shown = reply;
    show(reply);
  }
  return reply.reply === "refused" ? reply.why : "";
}

/** While one is on its way, another is dropped. Returns why not. @param {Request} request */
export async function open(request) {
  if (busy) return "";
  busy = true;
  document.body.classList.add("busy");
  const from = shown;
  const reply = await ask(request);
  busy = false;
  document.body.classList.remove("busy");
  return from && !shown ? "" : adopt(reply);
}

/** Returns why not. @param {Move} what */
export async function move(what) {
  return shown ? open({ ...what, run: shown.run, position: shown.position }) : "";
}

/** Another tab, a terminal or an author may have moved the run. */
async function lookForNews() {
  const from = shown;
  if (!from || busy || looking) return;
  looking = true;
  const reply = await ask({ ask: "news", run: from.run, position: from.position });
  looking = false;
  if (shown === from && !busy) adopt(reply);
}

addEventListener("focus", lookForNews);
document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
setInterval(() => shown?.is_watched && lookForNews(), BETWEEN_LOOKS);
addEventListener("beforeunload", (event) => shown?.trouble && event.preventDefault());
