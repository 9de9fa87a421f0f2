// Whole adventures, in both forms and at both widths, against the same game in a terminal.

import { readFileSync } from "node:fs";
import { SCREENS } from "./support/chromium.js";
import { expect, test } from "./support/fixtures.js";

const MOST_DECISIONS = 400;

/** Takes whichever choice it has taken least, and opens no submenu. Returns the numbers. */
async function playToTheEnd(player) {
  const [numbers, taken] = [[], new Map()];
  const times = ({ label }) => (taken.get(label) ?? 0) + (label.endsWith("…") ? 1000 : 0);
  while ((await player.question.textContent()) !== "The presses are rolling.") {
    expect(numbers.length).toBeLessThan(MOST_DECISIONS);
    await player.expectNoSidewaysScroll();
    if (await player.box.count()) {
      // The hint gives the range of a number, and any figure will do for a word.
      numbers.push((await player.page.locator("#hint").textContent()).match(/\d+/)?.[0] ?? "1");
      await player.type(numbers.at(-1));
      continue;
    }
    const lines = await player.choices.evaluateAll((all) =>
      all.map((one) => ({ key: one.dataset.key, label: one.querySelector(".label").textContent })),
    );
    const [line] = lines.filter(({ key }) => key !== "0").sort((a, b) => times(a) - times(b));
    taken.set(line.label, times(line) + 1);
    numbers.push(line.key);
    if (!player.hasTouch && line.key.length === 1 && numbers.length % 4) await player.key(line.key);
    else {
      const choice = player.page.locator(`.asking [data-key="${line.key}"]`);
      await player.andWait(() => player.press(choice));
    }
  }
  return numbers;
}

const PLAYS = [
  ["@published", "phone", "hidden_prince", "mary"],
  ["@published", "desktop", "nachtberg", "klara"],
  ["@served", "phone", "fleas_treasure", "billy"],
  ["@served", "desktop", "pickpockets", "fred"],
];

for (const [tag, screen, adventure, hero] of PLAYS) {
  test.describe(screen, { tag }, () => {
    test.use(SCREENS[screen]);

    test(`${adventure} ends, with the terminal's journal`, async ({ player, terminal }) => {
      await player.begin(adventure, hero);
      const numbers = await playToTheEnd(player);
      const journal = readFileSync(await player.download("the story"), "utf8");

      const same = [adventure, "--hero", hero, "--seed", "7", "--saves-dir", "apart"];
      expect(await terminal.run(["play", "--plain", ...same], numbers)).toContain("THE END");
      expect(journal).toBe(await terminal.run(["journal", "--html", "--saves-dir", "apart"]));

      await player.press(player.choice("Read all about it"));
      await expect(player.dialog.locator(".edition")).toContainText(`Decisions: ${numbers.length}`);
      await player.expectNoSidewaysScroll();
    });
  });
}
