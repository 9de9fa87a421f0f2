// Which screen is showing. The address says: #run=ID, #play=ADVENTURE, or nothing for the title.

import { tell } from "./dialogs.js";
import { ask, connect } from "./door.js";
import { listenForKeys } from "./keys.js";
import { applyLooks } from "./looks.js";
import { showPlay } from "./play.js";
import { current, leave, onPlay, open } from "./run.js";
import { showTitle } from "./title.js";

/** @import { Line, Request } from "./door.js" */

/** @returns {Request | null} */
function wanted() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [run, adventure, seed] = ["run", "play", "seed"].map((name) => address.get(name));
  if (run) return { ask: "open", run };
  if (!adventure) return null;
  const hero = address.get("hero") || null;
  return { ask: "begin", adventure, hero, seed: seed ? Number(seed) : null, or_go_on: !seed };
}

/** @param {Request} request */
function faultIn(request) {
  const isSound = request.ask !== "begin" || Number.isInteger(request.seed ?? 0);
  return isSound ? "" : "The seed in that link should be a whole number.";
}

async function followTheAddress() {
  const request = wanted();
  const [play, dialog] = [
    current(),
    [...document.querySelectorAll("dialog")].findLast((one) => one.open),
  ];
  if (request?.ask === "open" && request.run === play?.run) return;
  // The browser's Back shuts what is open over the story, before it leaves the story.
  if (!request && play && dialog) {
    dialog.close();
    return keepInTheAddress(play.run);
  }
  const why = request && (faultIn(request) || (await open(request)));
  if (request && !why) return;
  leave();
  const shelf = await ask({ ask: "title" });
  if (shelf.reply === "title") showTitle(shelf);
  if (why) tell("It will not open", why);
  else if (shelf.reply === "refused") tell("The game will not start", shelf.why);
}

/** A link that began a run is replaced, so that a reload goes on with it. @param {string} run */
function keepInTheAddress(run) {
  const address = `#${new URLSearchParams({ run })}`;
  if (location.hash === address) return;
  if (wanted()) history.replaceState(null, "", address);
  else history.pushState(null, "", address);
}

/** @param {Line} line */
export function start(line) {
  connect(line);
  applyLooks();
  history.scrollRestoration = "manual";
  onPlay((play) => {
    keepInTheAddress(play.run);
    showPlay(play);
  });
  listenForKeys();
  addEventListener("hashchange", followTheAddress);
  return followTheAddress();
}
