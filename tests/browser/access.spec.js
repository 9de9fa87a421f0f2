// For players who hear the page, or need it larger or still.

import AxeBuilder from "@axe-core/playwright";
import { SCREENS } from "./support/chromium.js";
import { expect, SERVED, test } from "./support/fixtures.js";

/** Calls `look` at each kind of screen. */
async function tour(player, look) {
  const inADialog = async (item, words) => {
    await player.fromTheMenu(item);
    await expect(player.dialog).toContainText(words);
    await look(item);
    await player.shut();
  };
  await player.begin();
  await look("a menu");
  await player.tool("Menu");
  await look("the game's menu");
  await player.shut();
  await inADialog("Look up a rule", "fumble");
  await inADialog("Settings", "Text size");
  await inADialog("Write in the journal", "Your own words");
  await player.choose("Give him a name");
  await player.submit("");
  await expect(player.complaint).not.toBeEmpty();
  await look("a box, and a complaint");
  await player.andWait(() => player.tool("Undo"));
  await player.choose("Climb the wall", "Keep the chits");
  await look("dice, and a fight");
  await player.choose("Whistle");
  await look("the ending");
  for (const name of ["Sheets", "Notebook", "Map", "Ledger", "Story", "Front page", "Secrets"]) {
    await player.turnTo(name);
    await look(name);
  }
  await player.shut();
  await player.toTheTitle();
  await look("the title page");
  await player.begin("nachtberg", "klara");
  await look("a world's own colors");
  await player.turnTo("Casebook");
  await look("Casebook");
}

async function seriousFaults(axe) {
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((one) => `${id}: ${one.target}: ${one.failureSummary}`));
}

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, SERVED, () => {
    test.use(screen);

    test("axe finds no serious fault on any screen, light or dark", async ({ player }) => {
      const { page } = player;
      const options = { resultTypes: ["violations"] };
      await tour(player, async (where) => {
        await player.expectNoSidewaysScroll();
        const inFull = new AxeBuilder({ page }).options(options);
        expect.soft(await seriousFaults(inFull), where).toEqual([]);
        // Nothing but the colors is different in the dark.
        await page.emulateMedia({ colorScheme: "dark" });
        const colors = new AxeBuilder({ page })
          .options({ ...options })
          .withRules(["color-contrast", "link-in-text-block"]);
        expect.soft(await seriousFaults(colors), `${where}, in the dark`).toEqual([]);
        await page.emulateMedia({ colorScheme: "light" });
      });
    });
  });
}

test.describe(() => {
  test.use(SCREENS.phone);

  test("the largest text is remembered, and fits a phone", SERVED, async ({ player }) => {
    const size = () => player.passage.evaluate((one) => parseFloat(getComputedStyle(one).fontSize));
    await player.begin();
    const usual = await size();
    await player.fromTheMenu("Settings");
    await player.dialog.getByLabel("Text size").selectOption("Largest");
    await player.reload();
    expect(await size()).toBeGreaterThan(usual * 1.3);
    await player.toTheTitle();
    await tour(player, (where) => test.step(where, () => player.expectNoSidewaysScroll()));
  });
});

test("the paper follows the device, unless one is chosen", SERVED, async ({ player }) => {
  const { page } = player;
  const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).background);
  await player.begin();
  const light = await paper();
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await paper()).not.toBe(light);
  await player.fromTheMenu("Settings");
  await player.dialog.getByLabel("Paper").selectOption("Light");
  expect(await paper()).toBe(light);
});

test("the live region gets the passage, and then its choices", SERVED, async ({ player }) => {
  await player.begin();
  const heard = await player.story.locator("[aria-live=polite]").evaluateHandle((region) => {
    const added = [];
    new MutationObserver((changes) => {
      added.push(...changes.flatMap((one) => [...one.addedNodes].map((node) => node.textContent)));
    }).observe(region, { childList: true, subtree: true });
    return added;
  });
  await player.choose("Pat");
  expect(await heard.jsonValue()).toEqual([
    expect.stringMatching(/^You chose: Pat.*He leans on you\./),
    expect.stringMatching(/^What do you do\?1\. Pat.*2\. Give him a name/),
  ]);
  await expect(player.passage.locator(":focus")).toHaveCount(1);
});

test("nothing moves if the device or the setting says so", SERVED, async ({ player }) => {
  const { page } = player;
  const motions = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll("*")]
          .map((one) => getComputedStyle(one))
          .filter(
            (style) =>
              style.scrollBehavior === "smooth" ||
              style.animationName !== "none" ||
              style.transitionDuration !== "0s",
          ).length,
    );
  await player.begin();
  await player.choose("Pat");
  expect(await motions()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await motions()).toBeGreaterThan(0);
  await player.fromTheMenu("Settings");
  await player.andWait(() => player.dialog.getByLabel("Animation").uncheck());
  expect(await motions()).toBe(0);
});
