// All that is beside the story: its pages, the rules, the settings and the saves.

import { readFileSync } from "node:fs";
import { SCREENS } from "./support/chromium.js";
import { BOTH, expect, SERVED, test } from "./support/fixtures.js";

const MARKUP = "<x-tag onclick='alert(1)'>Rags</x-tag>";

test("every page opens, and markup stays text on all of them", BOTH, async ({ player }) => {
  const { page } = player;
  const expectText = async (where, words) => {
    await expect(where).toContainText(words);
    await expect(page.locator("x-tag, body script")).toHaveCount(0);
  };
  await player.begin();
  await expect(page).toHaveTitle("Every <x-tag>Prompt</x-tag>");
  await expectText(player.passage, "<script>alert(1)</script>");
  await player.note(`Dear ${MARKUP}`);
  await expectText(player.passage, `Dear ${MARKUP}`);
  await player.choose("Give him a name");
  await player.type(MARKUP);
  await player.type("1");
  await expectText(page.locator(".fight"), "<x-tag>Rufus</x-tag>");
  await player.choose("Whistle");

  const pages = {
    Sheets: "a <x-tag>bone</x-tag>",
    Notebook: "The safe is <x-tag>empty</x-tag>.",
    Map: "You are at Old Harbor.",
    Ledger: "$",
    Story: `You take ${MARKUP} home.`,
    "Front page": "Terrier <x-tag>Restored</x-tag>",
    Secrets: "The safe is <x-tag>empty</x-tag>.",
  };
  for (const [name, words] of Object.entries(pages))
    await expectText(await player.turnTo(name), words);
  await player.shut();

  const story = readFileSync(await player.download("the story"), "utf8");
  expect(story).toContain("Dear &lt;x-tag");
  expect(story).not.toContain("<x-tag");

  await player.fromTheMenu("Save under a name");
  await player.andWait(() => player.keep(MARKUP));
  await player.choose("Walk out into the city");
  await expectText(await player.turnTo("Sheets"), "a <x-tag>bone</x-tag>");
  await player.shut();
  await player.toTheTitle();
  await expectText(player.savedRuns.filter({ hasText: "Rags" }), MARKUP);
  await expectText(page.locator(".playbills"), "A dog</x-tag> &amp; a safe.");
});

test("the rules are searched", BOTH, async ({ player }) => {
  await player.visit();
  await player.press(player.button("Rules"));
  const [search, chapters] = [player.dialog.getByLabel("Search"), player.dialog.locator("h3")];
  await expect(chapters.first()).toBeVisible();
  const all = await chapters.count();
  await search.fill("fumble");
  await expect(player.dialog.locator("mark").first()).toHaveText(/fumble/i);
  expect(await chapters.count()).toBeLessThan(all);
  await search.fill("(zeppelin [*\\");
  await expect(player.dialog.getByRole("status")).toContainText("No rule has");
});

test("a run is undone, restarted, saved, renamed and deleted", BOTH, async ({ player }) => {
  await player.begin();
  await player.choose("Pat", "Pat", "Pat");
  await player.andWait(() => player.tool("Undo"));
  await player.expectPats(2);

  await player.fromTheMenu("Save under a name");
  await player.keep(" ");
  await expect(player.dialog.getByRole("alert")).toContainText("A save's name");
  await player.andWait(() => player.keep("Two pats"));
  await expect(player.passage).toContainText("Saved as Two pats.");

  await player.fromTheMenu("Restart an act");
  await player.andWait(() => player.pick("Street"));
  await player.expectPats(0);

  await player.toTheTitle();
  await player.press(player.button(/More for every_prompt-1/));
  await player.pick("Rename");
  await player.keep("Two pats");
  await expect(player.dialog.getByRole("alert")).toContainText("already a run called");
  await player.keep("No pats");
  await expect(player.savedRuns.filter({ hasText: "No pats" })).toBeVisible();
  await player.press(player.button(/More for No pats/));
  await player.pick("Delete");
  await player.pick("Delete it");
  await expect(player.savedRuns).toHaveText([/Two pats/]);

  await player.reload();
  await expect(player.savedRuns).toHaveText([/Two pats/]);
  await player.press(player.savedRuns);
  await player.expectPats(2);
  await player.choose("Pat");
  await player.toTheTitle();
  await player.press(player.savedRuns.filter({ hasText: "Two pats" }));
  await player.expectPats(2);
});

test("ironman has no undo, by button or by key", SERVED, async ({ player }) => {
  await player.visit();
  await player.press(player.page.getByLabel("Ironman"));
  await player.press(player.button(/Begin Every/));
  await player.choose("Magpie", "Pat");
  await expect(player.button("Undo")).toBeHidden();
  await player.page.keyboard.press("u");
  await expect(player.complaint).toContainText("no undo");
  await player.expectPats(1);
});

test("a link that leads nowhere says why", SERVED, async ({ player }) => {
  const links = {
    "run=gone-1": "no longer among the saves",
    "play=hidden_prints": "hidden_prince",
    "play=every_prompt&hero=nobody": "nobody",
    "play=every_prompt&seed=seven": "whole number",
  };
  for (const [link, why] of Object.entries(links)) {
    await player.page.goto(`${player.address}#${link}`);
    await expect(player.dialog).toContainText(why);
    await player.shut();
    await expect(player.savedRuns).toHaveCount(0);
  }
});

test.describe(() => {
  test.use(SCREENS.phone);

  test("Nachtberg has no word of New Paris", SERVED, async ({ player }) => {
    const expectItsOwnWords = async () => {
      const said = await player.page.evaluate(() => [
        document.title,
        document.body.textContent,
        ...[...document.querySelectorAll("[aria-label]")].map((one) => one.ariaLabel),
      ]);
      expect(
        said.join(" ").match(/.{0,40}(New Paris|\bchits?\b|\bcents?\b|¢|\$\d).{0,40}/gi),
      ).toBeNull();
      await player.expectNoSidewaysScroll();
    };
    await player.begin("nachtberg", "klara");
    await player.andWait(() => player.press(player.choices.first()));
    for (const name of ["Casebook", "Sheets", "Notebook", "Map", "Ledger", "Story"]) {
      await expect(await player.turnTo(name)).not.toBeEmpty();
      await expectItsOwnWords();
    }
    await player.shut();
    for (const [item, words] of [
      ["Look up a rule", /benn/],
      ["Settings", "Text size"],
    ]) {
      await player.fromTheMenu(item);
      await expect(player.dialog).toContainText(words);
      await expectItsOwnWords();
      await player.shut();
    }
  });
});
