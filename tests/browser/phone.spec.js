// What only a small screen calls for.

import { SCREENS } from "./support/chromium.js";
import { expect, SERVED, test } from "./support/fixtures.js";

test.use(SCREENS.phone);

test("More is offered until the last choice is in sight", SERVED, async ({ player }) => {
  const onward = player.page.locator(".onward");
  await player.page.setViewportSize({ width: 390, height: 400 });
  await player.begin();
  await player.question.evaluate((one) => one.scrollIntoView({ block: "center" }));
  await expect(player.choices.first()).toBeInViewport();
  await expect(player.choices.last()).not.toBeInViewport();
  const before = await player.page.evaluate(() => scrollY);
  await player.press(onward);
  await expect.poll(() => player.page.evaluate(() => scrollY)).toBeGreaterThan(before);
  await player.readToTheEnd();
  await expect(player.choices.last()).toBeInViewport();
});

test("Back shuts a page before it leaves the story", SERVED, async ({ player }) => {
  await player.visit();
  await player.press(player.button(/Begin Every/));
  await player.choose("Magpie");
  await player.turnTo("Map");
  await player.page.evaluate(() => history.back());
  await expect(player.dialog).toBeHidden();
  await expect(player.page).toHaveURL(/#run=/);
  await player.choose("Pat");
  await player.page.evaluate(() => history.back());
  await expect(player.savedRuns).toHaveCount(1);
});

test("a fight with many foes fits", SERVED, async ({ terminal, tabOn }) => {
  const gang = [..."abcdefghijk"].map((letter) => `thug_${letter}`);
  const cast = gang.map((id) => `[cast.${id}]\nname = "Big ${id.at(-1)}"\nlike = "bully"\n`);
  const fighters = ["rufus", ...gang].map((id) => `{ who = "${id}", wants = "rob" }`);
  terminal.edit("[cast.rufus]", `${cast.join("")}[cast.rufus]`);
  terminal.edit(fighters[0], `[${fighters}]`);
  const player = await tabOn(await terminal.serve());
  await player.begin();
  await player.choose("Go into the yard");
  await expect(player.page.locator(".ground .foe")).toHaveCount(fighters.length);
  await player.expectNoSidewaysScroll();
  await player.choose("Run for");
  await player.expectNoSidewaysScroll();
});
