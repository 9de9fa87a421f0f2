// The page of a published site. The door is in a worker, and the saves in this browser.

import { el } from "./dom.js";
import { applyLooks } from "./looks.js";
import { start } from "./start.js";

/** @import { Reply } from "./door.js" */
/** @typedef {{ loaded: number } | { failed: string } | { ready: true } | { reply: Reply }} Message */

const waiting = /** @type {HTMLElement} */ (document.querySelector(".waiting"));
const bar = el("progress", { max: 1, value: 0, "aria-label": "Loading the game" });
// Until now it has advice for a reader whose browser kept the index of an edition that has gone.
const words = /** @type {HTMLElement} */ (waiting.querySelector("[role=status]"));
words.textContent = "Fetching the type…";
words.before(bar);
applyLooks();

/** @type {(reply: Reply) => void} */
let answer = () => {};

/** @param {string} why */
function fail(why) {
  bar.remove();
  words.textContent = `The game could not start: ${why}`;
}

/** @param {Worker} worker @param {Message} message */
function hear(worker, message) {
  if ("reply" in message) answer(message.reply);
  else if ("failed" in message) fail(message.failed);
  else if ("ready" in message) {
    start(
      (request) =>
        new Promise((resolve) => {
          answer = resolve;
          // So that the browser does not clear the saves when it is short of room.
          if (request.ask === "save_as") navigator.storage?.persist?.();
          worker.postMessage(request);
        }),
    );
  } else if (message.loaded < 1) bar.value = message.loaded;
  else {
    bar.removeAttribute("value");
    words.textContent = "Setting the page…";
    performance.mark("downloaded");
  }
}

if (location.protocol === "file:") {
  fail("it must come from a web server. In this folder, try: python -m http.server");
} else {
  // Each site on a host has saves of its own, and keeps them from one edition to the next.
  const name = new URL(".", location.href).pathname;
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
  worker.addEventListener("message", ({ data }) => hear(worker, data));
  worker.addEventListener("error", () => fail("reload the page, or try a newer browser."));
}
