// The settings. Each takes effect, and is remembered, as soon as it is changed.

import { body, dialog, tell } from "./dialogs.js";
import { el } from "./dom.js";
import { ask } from "./door.js";
import { CHOICES, chooseLook, look } from "./looks.js";
import { adopt, current } from "./run.js";

/** @import { Switch } from "./shapes" */
/** @import { Look } from "./looks.js" */

/** @param {Look} name */
function lookRow(name) {
  const { label, among } = CHOICES[name];
  const list = el(
    "select",
    "",
    among.map((one) => el("option", { selected: one === look(name) }, one)),
  );
  list.addEventListener("change", () => chooseLook(name, list.value));
  return el("label", "setting", label, list);
}

/** @param {Switch} one */
function switchRow({ name, label, on }) {
  const box = el("input", { type: "checkbox", checked: on });
  box.addEventListener("change", async () => {
    const reply = await ask({ ask: "settings", run: current()?.run, name, on: box.checked });
    if (reply.reply === "settings" && reply.play) adopt(reply.play);
    if (reply.reply === "refused") {
      box.checked = !box.checked;
      tell("Not changed", reply.why);
    }
  });
  return el("label", "setting", label, box);
}

export async function openSettings() {
  const reply = await ask({ ask: "settings", run: current()?.run });
  const switches = reply.reply === "settings" ? reply.switches.map(switchRow) : [];
  const looks = /** @type {Look[]} */ (Object.keys(CHOICES)).map(lookRow);
  dialog("Settings", "", body(looks, switches));
}
