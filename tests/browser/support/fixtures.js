// Every test has a game of its own, served or published, and fails if the page misbehaves.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";
import { Player } from "./player.js";
import { Terminal } from "./terminal.js";

export { expect };
export const SITE = fileURLToPath(new URL("../../../test-results/site", import.meta.url));
export const PATH = "/somebody/a%20game/";
export const SERVED = { tag: "@served" };
export const PUBLISHED = { tag: "@published" };
export const BOTH = { tag: ["@served", "@published"] };

/** Chromium reports each breach of the content security policy as an error in the console. */
function watch(context, sites) {
  const faults = [];
  context.on("console", (said) => said.type() === "error" && faults.push(said.text()));
  context.on("weberror", (thrown) => faults.push(String(thrown.error())));
  context.on("request", (request) => {
    const address = request.url().replace(/^blob:.*/, "");
    if (address && ![...sites].some((site) => address.startsWith(site))) faults.push(address);
  });
  context.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") faults.push(`A script ran: ${dialog.message()}`);
    dialog.accept();
  });
  return faults;
}

export const test = base.extend({
  form: ["served", { option: true }],

  terminal: async ({ form }, use) => {
    const terminal = new Terminal(mkdtempSync(join(tmpdir(), `newsies-solo-${form}-`)));
    await use(terminal);
    await terminal.stopServing();
    rmSync(terminal.folder, { recursive: true });
  },

  fileHost: async ({ form }, use) => {
    const made = form === "published" ? await host({ [PATH]: SITE }) : null;
    await use(made);
    made?.close();
  },

  address: async ({ fileHost, terminal }, use) => {
    await use(fileHost ? fileHost.origin + PATH : await terminal.serve());
  },

  /** Opens a tab on a site. It asks for the servers, so that they outlast the tabs. */
  tabOn: async ({ terminal: _, fileHost: __, context, hasTouch }, use) => {
    const sites = new Set();
    const faults = watch(context, sites);
    await use(async (address) => {
      sites.add(address);
      return new Player(await context.newPage(), address, hasTouch);
    });
    expect(faults).toEqual([]);
  },

  player: async ({ tabOn, address }, use) => {
    await use(await tabOn(address));
  },
});
