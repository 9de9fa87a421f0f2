// The system's own Chromium, which is to reach nothing but this machine.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const executablePath = ["chromium", "chromium-browser"]
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));
if (!executablePath)
  throw new Error("There is no chromium on the PATH. Install it, and try again.");

export const LAUNCH = {
  executablePath,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  ],
};

export const SCREENS = {
  phone: { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true },
  desktop: { viewport: { width: 1280, height: 800 } },
};
