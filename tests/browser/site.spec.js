// A published site keeps its runs in the browser, which may be unwilling.

import { cpSync, readdirSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, PATH, PUBLISHED, SITE, test } from "./support/fixtures.js";

function ownCopy(terminal, fileHost) {
  fileHost.folders[PATH] = join(terminal.folder, "site");
  cpSync(SITE, fileHost.folders[PATH], { recursive: true });
  return fileHost.folders[PATH];
}

/** As a browser does that blocks a site's data, until it is called again with `false`. */
function refuseStorage({ page }, isRefused) {
  return page.workers()[0].evaluate((isRefused) => {
    globalThis.real ??= IDBDatabase.prototype.transaction;
    const refuse = () => {
      throw new DOMException("Denied.", "SecurityError");
    };
    IDBDatabase.prototype.transaction = isRefused ? refuse : globalThis.real;
  }, isRefused);
}

test.describe("a site", PUBLISHED, () => {
  test("keeps its runs when a newer edition is published over it", async ({
    player,
    terminal,
    fileHost,
  }) => {
    const site = ownCopy(terminal, fileHost);
    await player.begin();
    await player.choose("Pat");
    terminal.edit("He leans on you.", "He sits on your foot.");
    await terminal.run(["publish", "every_prompt", "-o", site]);
    expect(readdirSync(site)).toHaveLength(2);

    // The tab that was open all along needs none of the files that have gone.
    await player.choose("Pat");
    await player.reload();
    await player.choose("Pat");
    await player.expectPats(2);
    await expect(player.passage).toContainText("He sits on your foot.");
  });

  test("has no share in the runs of another on its host", async ({ player, tabOn, fileHost }) => {
    fileHost.folders["/other/"] = SITE;
    await player.begin();
    await player.choose("Pat");
    const other = await tabOn(`${fileHost.origin}/other/`);
    await other.visit();
    await expect(other.savedRuns).toHaveCount(0);
    await other.begin();
    await player.page.goto(player.page.url().replace("#", "index.html#"));
    await player.expectPats(1);
  });

  test("plays on with no room, and stores it all once there is", async ({
    player,
    terminal,
    fileHost: { origin },
  }) => {
    const { page } = player;
    const browser = await page.context().newCDPSession(page);
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await player.begin();
    await player.choose("Pat");
    await expect(player.warning).toContainText("no room left");
    await terminal.run(["saves", "--import", await player.download("this run")]);
    expect(await terminal.run(["journal"])).toContain("He leans on you.");

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await player.choose("Pat");
    await expect(player.warning).toBeEmpty();
    await player.reload();
    await player.expectPats(2);
  });

  test("plays on when storage is refused, and warns before the tab is closed", async ({
    player,
  }) => {
    const asksBeforeClosing = () =>
      player.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await player.begin();
    expect(await asksBeforeClosing()).toBe(false);
    await refuseStorage(player, true);
    await player.choose("Pat");
    await expect(player.warning).toContainText("refuses to keep");
    await player.toTheTitle();
    await expect(player.page.locator(".is-notice")).toContainText("not being saved");
    expect(await asksBeforeClosing()).toBe(true);

    await refuseStorage(player, false);
    await player.press(player.button(/^Continue/));
    await player.expectPats(1);
    expect(await asksBeforeClosing()).toBe(false);
    await player.reload();
    await player.expectPats(1);
  });

  test("keeps both, if a run that could not be stored goes on in another tab", async ({
    player,
    tabOn,
    address,
  }) => {
    const other = await tabOn(address);
    await player.begin();
    await other.visit("run=every_prompt-1");
    await refuseStorage(player, true);
    await player.choose("Pat", "Pat");
    await other.choose("Give him a name");

    await refuseStorage(player, false);
    await player.choose("Pat");
    await player.expectPats(3);
    await expect(player.page).toHaveURL(/every_prompt-2$/);
    await other.type("Rags");
    await expect(other.passage).toContainText("You and Rags find a safe.");
    await other.visit("run=every_prompt-2");
    await other.expectPats(3);
  });

  test("stores a run again after the browser's data is cleared under it", async ({
    player,
    fileHost: { origin },
  }) => {
    await player.begin();
    await player.choose("Pat");
    const browser = await player.page.context().newCDPSession(player.page);
    await browser.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
    await player.choose("Pat", "Pat");
    await player.reload();
    await player.expectPats(3);
  });

  test("says so when its host has only part of a file", async ({ player, terminal, fileHost }) => {
    const site = ownCopy(terminal, fileHost);
    const edition = readdirSync(site).find((name) => name.startsWith("game-"));
    truncateSync(join(site, edition, "game.bin"), 100_000);
    await player.page.goto(player.address);
    await expect(player.page.getByRole("status")).toContainText("did not all arrive");
  });
});
