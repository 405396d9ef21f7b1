// Runs a Python script in the Pyodide that ships, so that its bytecode matches:
// node compile.mjs WORK TASK, from the folder with node_modules. WORK is mounted as /build.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [work, task] = process.argv.slice(2);
/** @param {string} path */
const installed = (path) => import(pathToFileURL(resolve("node_modules", path)).href);

/** PyScript keeps its Python half as strings in a script. */
const { default: sources } = await installed("@pyscript/core/src/stdlib/pyscript.js");
for (const [name, source] of Object.entries(sources.pyscript)) {
  const path = join(work, "pyscript", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, String(source));
}

const { loadPyodide } = await installed("pyodide/pyodide.mjs");
// A fixed hash seed makes builds identical. Tracebacks keep their lines, and lose their columns.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/build", work);
try {
  pyodide.runPython(`import sys\nsys.path.append("/build")\nTASK = ${JSON.stringify(task)}\nexec(open("/build/bytecode.py").read())`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
