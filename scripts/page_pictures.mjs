// Retakes the manual's pictures of the page: node scripts/page_pictures.mjs

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { LAUNCH, SCREENS } from "../tests/browser/support/chromium.js";
import { Player } from "../tests/browser/support/player.js";
import { Terminal } from "../tests/browser/support/terminal.js";

const terminal = new Terminal(mkdtempSync(join(tmpdir(), "newsies-solo-")));
const address = await terminal.serve();
const browser = await chromium.launch(LAUNCH);

async function picture(name, screen, play) {
  const page = await (await browser.newContext({ ...screen, reducedMotion: "reduce" })).newPage();
  const player = new Player(page, address, screen.hasTouch);
  await player.begin("hidden_prince", "danny");
  await play(player);
  const path = fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url));
  await page.screenshot({ path });
}

try {
  await picture("page", { viewport: { width: 1280, height: 844 } }, async () => {});
  await picture("phone", { ...SCREENS.phone, colorScheme: "dark" }, async (player) => {
    while (!(await player.page.locator(".asking .how").count())) await player.choose("");
    await player.readToTheEnd();
  });
} finally {
  await browser.close();
  await terminal.stopServing();
  rmSync(terminal.folder, { recursive: true });
}
