// `make test-web` runs these. To run one again on the site that was last published:
//   npm test -- --no-deps --project=published site

import { defineConfig } from "@playwright/test";
import { LAUNCH, SCREENS } from "./support/chromium.js";

export default defineConfig({
  outputDir: "../../test-results/failures",
  fullyParallel: true,
  forbidOnly: true,
  // Three keep two cores busy, since each new menu is waited for.
  workers: 3,
  reporter: "list",
  // Nothing is timed, so these only end a wait that would never end.
  timeout: 600_000,
  expect: { timeout: 90_000 },
  use: {
    ...SCREENS.desktop,
    launchOptions: LAUNCH,
    actionTimeout: 90_000,
    reducedMotion: "reduce",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "publish", testMatch: "publish.setup.js" },
    { name: "served", use: { form: "served" }, grep: /@served/ },
    {
      name: "published",
      use: { form: "published" },
      grep: /@published/,
      dependencies: ["publish"],
    },
  ],
});
