import { rmSync } from "node:fs";
import { expect, SITE, test } from "./support/fixtures.js";

test("a site is published", async ({ terminal }) => {
  rmSync(SITE, { recursive: true, force: true });
  expect(await terminal.run(["publish", "-o", SITE])).toMatch(/Published .*every_prompt/);
});
