// Somebody at one tab, who taps if the screen takes touch, and otherwise clicks.

import { expect } from "@playwright/test";

export class Player {
  constructor(page, address, hasTouch) {
    Object.assign(this, { page, address, hasTouch });
    this.question = page.locator("#question");
    this.story = page.locator("main.story");
    this.passage = page.locator("main.story .passage").last();
    this.choices = page.locator(".asking button.choice");
    this.box = page.locator(".asking input");
    this.complaint = page.locator(".asking .complaint");
    this.warning = page.locator(".trouble");
    this.dialog = page.locator("dialog[open]").last();
    this.savedRuns = page.locator(".title-page .choices button.choice");
  }

  async visit(hash = "") {
    await this.page.goto(`${this.address}#${hash}`);
    await expect(hash ? this.question : this.page.locator(".title-page")).toBeVisible();
  }

  async begin(adventure = "every_prompt", hero = "mary") {
    await this.visit(`play=${adventure}&hero=${hero}&seed=7`);
    await expect(this.page).toHaveURL(/#run=/);
  }

  async reload() {
    await this.page.reload();
    await expect(this.question.or(this.page.locator(".title-page"))).toBeVisible();
  }

  async press(control) {
    // A new menu takes no tap at first. Playwright would wait that out too, but in long strides.
    await this.page.evaluate(async () => {
      while (document.querySelector(".settling")) await new Promise((on) => setTimeout(on, 20));
    });
    await (this.hasTouch ? control.tap() : control.click());
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name, exact: true });
  }

  choice(words) {
    return this.choices.filter({ hasText: words }).first();
  }

  /** Does it, and waits for the game's reply. */
  async andWait(act) {
    const asked = await this.question.elementHandle();
    await act();
    await asked.waitForElementState("hidden");
  }

  async choose(...labels) {
    for (const words of labels) await this.andWait(() => this.press(this.choice(words)));
  }

  /** A digit only turns the page until the choices have been seen. */
  async readToTheEnd() {
    await this.page.evaluate(async () => {
      scrollTo({ top: document.documentElement.scrollHeight, behavior: "instant" });
      for (const _ of "two") await new Promise(requestAnimationFrame);
    });
    await expect(this.page.locator(".onward")).toBeHidden();
  }

  async key(key) {
    await this.readToTheEnd();
    await this.andWait(() => this.page.keyboard.press(key));
  }

  async submit(words, box = this.box) {
    await box.fill(words);
    await box.press("Enter");
  }

  async type(words) {
    await this.andWait(() => this.submit(words));
  }

  async tool(name) {
    await this.press(this.button(name, this.page.getByRole("navigation", { name: "The game" })));
  }

  /** In the dialog that is on top. */
  async pick(words) {
    await this.press(this.dialog.getByRole("button", { name: words }).first());
  }

  async fromTheMenu(words) {
    await this.tool("Menu");
    await this.pick(words);
  }

  /** In the dialog that is on top. */
  async keep(words) {
    await this.dialog.getByRole("textbox").fill(words);
    await this.pick("Keep it");
  }

  async note(words) {
    await this.fromTheMenu("Write in the journal");
    await this.andWait(() => this.keep(words));
  }

  async turnTo(name) {
    if (!(await this.dialog.count())) await this.tool("Sheets");
    await this.press(this.button(name, this.dialog));
    const leaf = this.dialog.getByRole("region", { name, exact: true });
    await expect(leaf).toBeVisible();
    return leaf;
  }

  async shut() {
    await this.pick("Close");
    await expect(this.dialog).toBeHidden();
  }

  async switchOn(label) {
    await this.fromTheMenu("Settings");
    await this.andWait(() => this.press(this.dialog.getByLabel(label)));
    await this.shut();
  }

  async toTheTitle() {
    await this.fromTheMenu("Go to the title page");
    await expect(this.page.locator(".title-page")).toBeVisible();
  }

  /** Returns the file's path. */
  async download(what) {
    const arriving = this.page.waitForEvent("download");
    await this.fromTheMenu(`Download ${what}`);
    return (await arriving).path();
  }

  async upload(file) {
    const choosing = this.page.waitForEvent("filechooser");
    await this.press(this.button("Open a run's file"));
    await (await choosing).setFiles(file);
  }

  /** How many times the dog has been patted, in all that is shown. */
  async expectPats(count) {
    await expect(this.story.getByText("He leans on you.")).toHaveCount(count);
  }

  async expectNoSidewaysScroll() {
    const tooWide = await this.page.evaluate((width) => {
      const root = document.documentElement;
      const boxes = [...document.querySelectorAll("dialog[open], .dialog-body")];
      const scrolling = boxes.filter((one) => one.scrollWidth > one.clientWidth);
      return [...(root.scrollWidth > width ? [root] : []), ...scrolling].map(
        (one) => `${one.tagName} ${one.className}: ${one.scrollWidth}`,
      );
    }, this.page.viewportSize().width);
    expect.soft(tooWide).toEqual([]);
  }
}
