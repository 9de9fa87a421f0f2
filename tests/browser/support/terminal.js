// The command line, with saves and installed adventures of its own.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

const COMMAND = "newsies-solo";

export class Terminal {
  #servers = [];

  constructor(folder) {
    const adventures = join(folder, "adventures");
    cpSync(new URL("../adventures", import.meta.url), adventures, { recursive: true });
    this.folder = folder;
    this.adventure = join(adventures, "every_prompt");
    const own = { NEWSIES_SOLO_SAVES: join(folder, "saves"), NEWSIES_SOLO_ADVENTURES: adventures };
    this.options = { cwd: folder, env: { ...process.env, ...own }, maxBuffer: 1e8 };
  }

  /** Returns what it prints. */
  async run(words, typed = []) {
    const running = promisify(execFile)(COMMAND, words, this.options);
    running.child.stdin.end(typed.map((line) => `${line}\n`).join(""));
    return (await running).stdout;
  }

  /** Returns the address that it prints. */
  async serve(...words) {
    const options = { ...this.options, stdio: ["ignore", "pipe", "inherit"] };
    const server = spawn(COMMAND, ["serve", "--no-browser", "--port", "0", ...words], options);
    this.#servers.push(server);
    for await (const line of createInterface(server.stdout)) {
      const address = line.match(/http:\S+/);
      if (address) return address[0];
    }
    throw new Error("`serve` ended without giving its address.");
  }

  async stopServing() {
    const alive = this.#servers.splice(0).filter((one) => one.kill());
    await Promise.all(alive.map((one) => once(one, "exit")));
  }

  /** As the adventure's author would. */
  edit(old, wanted) {
    const file = join(this.adventure, "scenario.toml");
    const text = readFileSync(file, "utf8");
    if (!text.includes(old)) throw new Error(`The adventure does not have: ${old}`);
    writeFileSync(file, text.replace(old, wanted));
  }
}
