// Every kind of question, by touch and by mouse; and the keys.

import { SCREENS } from "./support/chromium.js";
import { expect, SERVED, test } from "./support/fixtures.js";

for (const [name, screen] of Object.entries(SCREENS)) {
  test.describe(name, SERVED, () => {
    test.use(screen);

    test("a check asks who tries, then offers favors, and a fight has more orders", async ({
      player,
    }) => {
      await player.begin();
      await expect(player.page.locator(".choice.closed")).toContainText("Buy a cab");
      await expect(player.choice("Buy a cab")).toBeHidden();

      const whoTries = player.button("Who tries, and how: Climb the wall");
      await player.andWait(() => player.press(whoTries));
      await expect(player.question).toContainText("Who tries?");
      await player.andWait(() => player.press(player.button("Back")));
      await player.andWait(() => player.press(whoTries));
      await player.choose("Fred, helped by you");
      await expect(player.question).toContainText("Spend any on this roll?");
      await player.choose("An extra weak die");
      await expect(player.passage).toContainText("Fred is over.");

      const fight = player.page.getByRole("region", { name: "The fight" });
      await expect(fight).toContainText("6\u00a0yd off");
      await expect(player.choice("Keep your head down")).toBeHidden();
      await player.press(player.choice("More…"));
      await player.expectNoSidewaysScroll();
      await player.choose("Keep your head down");
      await expect(player.question).toContainText("Turn 2");
      await player.choose("Whistle");
      await expect(fight).toBeHidden();

      await player.choose("Walk out into the city");
      await expect(player.page).toHaveURL(/#run=streets-1/);
    });

    test("words, a number and real dice are typed, and a slip is kept to be mended", async ({
      player,
    }) => {
      await player.begin();
      await player.choose("Give him a name");
      await player.type("Rags");
      await expect(player.passage).toContainText("You and Rags find a safe.");
      await player.submit("4170");
      await expect(player.complaint).toContainText("999");
      await expect(player.box).toHaveValue("4170");
      await player.expectNoSidewaysScroll();
      await player.type("417");
      await expect(player.passage).toContainText("It clicks.");

      await player.begin();
      await player.switchOn("Roll real dice");
      await player.choose("Climb the wall");
      // A phone's pad of digits has no space bar.
      await expect(player.box).toHaveAttribute("inputmode", "numeric");
      await player.submit("7 7 7");
      await expect(player.complaint).toContainText("3 faces from 1 to 6");
      await player.type("543");
      await player.type("");
      await expect(player.story.locator(".die")).toContainText(["5", "4", "3"]);
    });

    test("a hero is made, from the title page", async ({ player }) => {
      await player.visit();
      await player.press(player.button("Begin Every <x-tag>Prompt</x-tag>"));
      await player.choose("Make a hero of your own", "9 years old", "He and him");
      await player.type("Ignatz");
      await player.choose("Leave the rest of this hero");
      while (!(await player.choice("Take him home").count())) {
        await player.expectNoSidewaysScroll();
        await player.andWait(() => player.press(player.page.locator(".default .choice")));
      }
      await expect(await player.turnTo("Sheets")).toContainText(/Ignatz.*9/);
    });
  });
}

test("the keyboard does it all", SERVED, async ({ player }) => {
  const { page, dialog } = player;
  await player.begin();
  await player.key("1");
  await player.expectPats(1);
  await player.key("u");
  await player.expectPats(0);

  await player.readToTheEnd();
  for (const _ of "one") await page.keyboard.press("ArrowDown");
  await expect(player.choice("Climb the wall")).toBeFocused();
  await player.key("ArrowRight");
  await expect(player.question).toContainText("Who tries?");
  await player.key("Escape");

  const opens = { Escape: "Stop the presses", m: "You are at", "?": "The rules", o: "Settings" };
  for (const [key, words] of Object.entries(opens)) {
    await page.keyboard.press(key);
    await expect(dialog).toContainText(words);
    await page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }

  await player.key("2");
  await player.question.focus();
  await player.readToTheEnd();
  await page.keyboard.type("Rufus 2");
  await expect(player.box).toHaveValue("Rufus 2");
  await player.key("Enter");
  await expect(player.passage).toContainText("You and Rufus 2 find a safe.");
});
