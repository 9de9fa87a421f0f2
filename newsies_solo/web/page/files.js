// Runs and stories as files, out of the page and into it.

import { tell } from "./dialogs.js";
import { el } from "./dom.js";
import { ask } from "./door.js";
import { open } from "./run.js";

/** The door's own limit. A larger file is not even read. */
const MOST_BYTES = 20_000_000;

/** @param {string} run @param {"run" | "story"} what */
export async function download(run, what) {
  const reply = await ask({ ask: "download", run, what });
  if (reply.reply === "refused") tell("Not downloaded", reply.why);
  if (reply.reply !== "file") return;
  const bytes = Uint8Array.from(atob(reply.base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  el("a", { href, download: reply.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Returns why not. @param {File} file */
async function upload(file) {
  const cannot = `${file.name} cannot be opened.`;
  if (file.size > MOST_BYTES) return `${cannot} A run's file is at most 20,000,000 bytes.`;
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsDataURL(file);
  });
  if (typeof reader.result !== "string") return `${cannot} The browser could not read it.`;
  return open({ ask: "upload", name: file.name, base64: reader.result.split(",")[1] ?? "" });
}

export function chooseARun() {
  const chooser = el("input", { type: "file", hidden: true });
  // Safari may forget a chooser that is not in the page.
  document.body.append(chooser);
  chooser.addEventListener("cancel", () => chooser.remove());
  chooser.addEventListener("change", async () => {
    chooser.remove();
    const why = chooser.files?.[0] && (await upload(chooser.files[0]));
    if (why) tell("It will not open", why);
  });
  chooser.click();
}
