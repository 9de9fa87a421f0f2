// Runs the door in Pyodide, and answers the page's requests one at a time.

import { fetchPacks, unpacked } from "./packs.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { SAVES, Vault } from "./vault.js";

/** @import { Reply, Request } from "../page/door.js" */

/** @param {Map<string, Uint8Array<ArrayBuffer>>} runtime */
function startPython(runtime) {
  // Pyodide asks for its files by name, and they are here already.
  globalThis.fetch = async (address) => {
    const file = runtime.get(String(address).split("/").at(-1) ?? "");
    const headers = { "Content-Type": "application/wasm" };
    return new Response(file, { status: file ? 200 : 404, headers });
  };
  return loadPyodide({ indexURL: new URL(".", import.meta.url).href, createPyodideModule });
}

async function openTheDoor() {
  const [runtime, game] = await fetchPacks((loaded) => postMessage({ loaded }));
  const python = await startPython(unpacked(await runtime));
  const plain = python.pyimport("compression.zstd").decompress(python.toPy(await game));
  for (const [path, content] of unpacked(plain.toJs())) {
    python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    python.FS.writeFile(path, content, { canOwn: true });
    python.FS.utime(path, 0, 0);
  }
  plain.destroy();
  python.runPython("import sys; sys.path.insert(0, '/game')");
  const door = python.pyimport("newsies_solo.web.published").open_door(SAVES);
  const vault = new Vault(python.FS, `newsies-solo ${self.name}`, () => door.rest());

  /** @param {Request} request @returns {Promise<Reply>} */
  return async (request) => {
    /** @type {Reply} */
    const reply = await vault.around(() => {
      if ("run" in request && request.run)
        request.run = vault.moved.get(request.run) ?? request.run;
      return JSON.parse(door.ask(JSON.stringify(request)));
    });
    const play = reply.reply === "settings" ? reply.play : reply;
    // These tell the page the ids as they now are.
    if (play?.reply === "play" || reply.reply === "title") vault.moved.clear();
    if (play?.reply === "play") play.trouble ||= vault.trouble;
    if (reply.reply === "title" && vault.trouble) {
      reply.warnings.push(`Runs are not being saved: ${vault.trouble}.`);
    }
    return reply;
  };
}

/** Python's traceback ends in the cause. @param {unknown} error */
const cause = (error) =>
  String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);

try {
  const ask = await openTheDoor();
  addEventListener("message", async ({ data }) => {
    const reply = await ask(data).catch((error) => {
      console.error(error);
      const why = `Something went wrong (${cause(error)}). The run is as it was last saved.`;
      return { reply: "refused", why };
    });
    postMessage({ reply });
  });
  postMessage({ ready: true });
} catch (error) {
  postMessage({ failed: cause(error) });
}
