// Weighs a published site, and times its start in Chromium beside a bare Pyodide's.
//
//     newsies-solo publish -o site
//     node benchmarks/page_speed.mjs site [--rounds 5] [--adventure hidden_prince] [--mbits 30]
//
// Every time is the median of the rounds, each a first visit with nothing cached.
//
// after_download_s   from the page's `downloaded` mark to its first choice
// in_all_s           from asking for the page to that, or to a bare Pyodide being ready
//
// Python starts while the game is still arriving. With no limit on the line that holds the mark
// back, so `in_all_s` is then the figure to set beside Pyodide's.
// It fails if a limit is passed. Needs `npm ci`, and chromium on the PATH.

import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { LAUNCH } from "../tests/browser/support/chromium.js";
import { host } from "../tests/browser/support/host.js";

const MOST_MB = 13;
const MOST_SECONDS = 3;
const CHUNK = 1 << 16;
const BARE = {
  "index.html": `<script>
    new Worker("worker.js", { type: "module" }).onmessage = () =>
      document.body.append(Object.assign(document.createElement("button"), { className: "choice" }));
  </script><body>`,
  "worker.js": `import { loadPyodide } from "/pyodide/pyodide.mjs";
    postMessage((await loadPyodide()).runPython("1"));`,
};

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: "string", default: "5" },
    adventure: { type: "string", default: "hidden_prince" },
    mbits: { type: "string", default: "30" },
  },
});
const [site = "site"] = positionals;

function gzippedMegabytes(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const files = paths.filter((path) => statSync(path).isFile());
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1e6;
}

async function sendSlowly(response, content) {
  const began = performance.now();
  for (let sent = 0; sent < content.length; sent += CHUNK) {
    await pause(began + (sent * 8) / (options.mbits * 1000) - performance.now());
    response.write(content.subarray(sent, sent + CHUNK));
  }
  response.end();
}

async function visit(browser, address) {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    globalThis.firstChoice = new Promise((resolve) => {
      const look = () => document.querySelector("button.choice") && resolve(performance.now());
      new MutationObserver(look).observe(document, { childList: true, subtree: true });
    });
  });
  await page.goto(address);
  await page.locator("button.choice").first().waitFor({ timeout: 120_000 });
  const [shown, downloaded] = await page.evaluate(async () => [
    await globalThis.firstChoice,
    performance.getEntriesByName("downloaded")[0]?.startTime,
  ]);
  await page.close();
  return {
    in_all_s: shown / 1000,
    ...(downloaded && { after_download_s: (shown - downloaded) / 1000 }),
  };
}

function medians(visits) {
  const median = (name) => visits.map((one) => one[name]).sort((a, b) => a - b)[visits.length >> 1];
  return Object.fromEntries(Object.keys(visits[0]).map((name) => [name, +median(name).toFixed(2)]));
}

const megabytes = gzippedMegabytes(site);
const bare = mkdtempSync(join(tmpdir(), "bare-pyodide-"));
for (const [name, text] of Object.entries(BARE)) writeFileSync(join(bare, name), text);
const pyodide = fileURLToPath(new URL("../node_modules/pyodide", import.meta.url));
const folders = { "/site/": site, "/bare/": bare, "/pyodide/": pyodide };
const [quick, slow] = [await host(folders), await host(folders, sendSlowly)];
const game = `/site/#play=${options.adventure}`;
const addresses = {
  "bare Pyodide, no limit": `${quick.origin}/bare/`,
  "the site, no limit": quick.origin + game,
  [`the site, ${options.mbits} Mbit/s`]: slow.origin + game,
};

const browser = await chromium.launch(LAUNCH);
const visits = new Map(Object.keys(addresses).map((name) => [name, []]));
try {
  for (let round = 0; round < options.rounds; round++) {
    for (const [name, all] of visits) all.push(await visit(browser, addresses[name]));
  }
} finally {
  await browser.close();
  for (const one of [quick, slow]) one.close();
  rmSync(bare, { recursive: true });
}

const times = Object.fromEntries([...visits].map(([name, all]) => [name, medians(all)]));
const slowest = Math.max(...Object.values(times).map((one) => one.after_download_s ?? 0));
console.log(`Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}`);
console.table(times);
console.log(`Gzipped: ${megabytes.toFixed(2)} MB, against a limit of ${MOST_MB}.`);
console.log(`From download to first choice: ${slowest} s, against a limit of ${MOST_SECONDS}.`);
process.exitCode = megabytes < MOST_MB && slowest <= MOST_SECONDS ? 0 : 1;
