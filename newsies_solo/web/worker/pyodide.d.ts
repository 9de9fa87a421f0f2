// `publish` puts Pyodide's own scripts beside the worker.
export { loadPyodide } from "pyodide";
