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
/** @type {{ request: string, outcome: Promise<string> } | null} */
let onItsWay = null;
let looking = false;
/** It outlasts the play screen, since the title page does not save the run either. */
let unsaved = false;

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
    unsaved = Boolean(reply.trouble);
    show(reply);
  }
  return reply.reply === "refused" ? reply.why : "";
}

/** @param {Request} request */
async function send(request) {
  document.body.classList.add("busy");
  const from = shown;
  const reply = await ask(request);
  onItsWay = null;
  document.body.classList.remove("busy");
  return from && !shown ? "" : adopt(reply);
}

/**
 * The same again, while it is on its way, is a double tap. Anything else waits its turn.
 * @param {Request} wanted @param {() => Request | null} inItsTurn What is then to be sent, if any.
 * @returns {Promise<string>} Why not.
 */
export async function open(wanted, inItsTurn = () => wanted) {
  const request = JSON.stringify(wanted);
  while (onItsWay) {
    if (onItsWay.request === request) return onItsWay.outcome;
    await onItsWay.outcome;
  }
  const now = inItsTurn();
  if (!now) return "";
  onItsWay = { request, outcome: send(now) };
  return onItsWay.outcome;
}

/** An answer is only for the question that was seen, but words are always kept. @param {Move} what */
export async function move(what) {
  const from = shown;
  if (!from) return "";
  const at = (/** @type {InPlay} */ { run, position }) => ({ ...what, run, position });
  const isWords = what.ask === "write" || what.ask === "save_as";
  return open(at(from), () => (shown && (isWords || shown === from) ? at(shown) : null));
}

/** Another tab, a terminal or an author may have moved the run. */
async function lookForNews() {
  const from = shown;
  if (!from || onItsWay || looking) return;
  looking = true;
  const reply = await ask({ ask: "news", run: from.run, position: from.position });
  looking = false;
  if (shown === from && !onItsWay) adopt(reply);
}

addEventListener("focus", lookForNews);
document.addEventListener("visibilitychange", () => document.hidden || lookForNews());
setInterval(() => shown?.is_watched && lookForNews(), BETWEEN_LOOKS);
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
