// A run is never lost, in either form.

import { readFileSync } from "node:fs";
import { SCREENS } from "./support/chromium.js";
import { BOTH, expect, SERVED, test } from "./support/fixtures.js";

test("a run outlasts its tab, with its settings", BOTH, async ({ player, tabOn, address }) => {
  await player.begin();
  await player.switchOn("Ask who tries");
  await player.choose("Pat", "Climb the wall");
  await player.reload();
  await expect(player.question).toContainText("Who tries?");
  await player.choose("Think again", "Pat");
  await player.page.close();

  const later = await tabOn(address);
  await later.visit();
  await later.press(later.button(/^Continue/));
  await later.expectPats(2);
  await later.page.goBack();
  await expect(later.savedRuns).toHaveCount(1);
  await later.visit("play=every_prompt");
  await later.expectPats(2);
  await later.fromTheMenu("Settings");
  await expect(later.dialog.getByLabel("Ask who tries")).toBeChecked();
});

test("two tabs share one run, or keep two apart", BOTH, async ({ player, tabOn, address }) => {
  const other = await tabOn(address);
  await player.begin();
  await other.visit("run=every_prompt-1");
  await player.choose("Pat");
  await other.choose("Take him home");
  await expect(other.passage).toContainText("gone on in another tab");
  await other.expectPats(1);

  await other.choose("Pat");
  await player.note("Written in a tab that was behind.");
  await player.expectPats(2);
  await other.andWait(() => other.page.evaluate(() => dispatchEvent(new Event("focus"))));
  await expect(other.story).toContainText("Written in a tab that was behind.");

  await other.begin();
  await expect(other.page).toHaveURL(/every_prompt-2/);
  for (const _ of "one") await Promise.all([player.choose("Pat"), other.choose("Pat")]);
  await player.visit("run=every_prompt-2");
  await player.expectPats(3);
  await other.visit("run=every_prompt-1");
  await other.expectPats(5);
});

test.describe(() => {
  test.use(SCREENS.phone);

  test("a double tap counts once, and words wait their turn", SERVED, async ({ player }) => {
    const { page } = player;
    await page.clock.install();
    await player.begin();
    await player.andWait(() =>
      player.choices.evaluateAll(([first, second]) => {
        for (const one of [first, first, second]) one.click();
      }),
    );

    // With the clock stopped, the second tap is quick however slow the machine is.
    await player.press(player.question);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await player.choose("Pat");
    await player.choice("Take him home").tap({ force: true });
    await page.clock.resume();

    await player.fromTheMenu("Write in the journal");
    await player.dialog.getByRole("textbox").fill("Said once.");
    await page.evaluate(() => {
      document.querySelector(".asking button.choice").click();
      for (const _ of "two") document.querySelector("dialog form").requestSubmit();
    });
    await expect(player.dialog).toBeHidden();
    const story = await player.turnTo("Story");
    await expect(story.getByText("He leans on you.")).toHaveCount(3);
    await expect(story.getByText("Said once.")).toHaveCount(1);
    await expect(player.story).not.toContainText(/another tab|need a name|You take the dog home/);
  });
});

test(
  "a run goes to the terminal and back, and a bad file changes nothing",
  BOTH,
  async ({ player, terminal }) => {
    const apart = (words, typed) => terminal.run([...words, "--saves-dir", "apart"], typed);
    await player.begin();
    await player.choose("Pat");
    await apart(["saves", "--import", await player.download("this run")]);
    expect(await apart(["resume", "--plain"], ["1"])).toContain("He leans on you.");
    await apart(["saves", "--export", "every_prompt-1", "dog.newsies"]);
    const whole = readFileSync(`${terminal.folder}/dog.newsies`);

    await player.toTheTitle();
    const bad = [
      [Buffer.alloc(0), "not a run's file"],
      [Buffer.from("Dear Aunt,"), "not a run's file"],
      [whole.subarray(0, -30), "damaged"],
    ];
    const file = (buffer) => ({
      name: "dog.newsies",
      mimeType: "application/octet-stream",
      buffer,
    });
    for (const [content, why] of bad) {
      await player.upload(file(content));
      await expect(player.dialog).toContainText(why);
      await player.shut();
    }
    await player.upload(file(whole));
    await player.expectPats(2);
    await player.andWait(() => player.tool("Undo"));
    await player.expectPats(1);
    await player.toTheTitle();
    await expect(player.savedRuns).toHaveCount(2);
  },
);

test(
  "an author's edit is shown, and so are a fault and its mending",
  SERVED,
  async ({ terminal, tabOn }) => {
    const [address, hash] = (
      await terminal.serve(terminal.adventure, "--watch", "--hero", "mary")
    ).split("#");
    const author = await tabOn(address);
    await author.visit(hash);
    await author.choose("Pat");
    terminal.edit("He leans on you.", "He sits on your foot.");
    await expect(author.story).toContainText("He sits on your foot.");

    terminal.edit('goto = "naming"', 'goto = "<x-tag>"');
    await expect(author.page.locator(".faults")).toContainText(/scenario.toml:\d+.*<x-tag>/);
    await expect(author.choices).toHaveCount(0);

    terminal.edit('goto = "<x-tag>"', 'goto = "safe"');
    await expect(author.choices.first()).toBeVisible();
    await author.choose("Give him a name");
    await expect(author.question).toHaveText("Turn the dial to what?");
  },
);
