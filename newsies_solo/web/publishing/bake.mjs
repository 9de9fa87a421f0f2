// Runs baking.py in Pyodide: node bake.mjs PYODIDE SOURCES INTO

/// <reference types="node" />
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const folders = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folders[0]}/pyodide.mjs`).href);
const python = await loadPyodide();
const [pyodide, sources, into] = folders.map((folder, place) => {
  python.mountNodeFS(`/mounted/${place}`, folder);
  return `/mounted/${place}`;
});
try {
  python.runPython(readFileSync(new URL("baking.py", import.meta.url), "utf8"));
  python.globals.get("bake")(sources, pyodide, into);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
