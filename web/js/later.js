// Brings in the part of the package that the first turn does without.
import { joinZips } from "./zips.js";

/** @type {Promise<void> | null} */
let loading = null;

/**
 * Adds to an archive that Python imports from, so that a package it has imported gains modules and data.
 * @param {any} pyodide @param {string} path @param {ArrayBuffer} more
 */
function extend(pyodide, path, more) {
  pyodide.FS.writeFile(path, joinZips(pyodide.FS.readFile(path), new Uint8Array(more)), { canOwn: true });
  pyodide.runPython(`__import__("zipimport").zipimporter("${path}").invalidate_caches()`);
}

/** Resolves once every shipped module can be imported. After a failure, a new call tries again. @param {Load} load */
export function loadLater(load) {
  if (liarsInterpreter.restored) return Promise.resolve();
  loading ??= Promise.all([load("stdlib-later.zip"), load("later.whl")]).then(
    ([library, game]) => {
      const pyodide = liarsInterpreter.loadPyodide();
      extend(pyodide, "/lib/python314.zip", library);
      extend(pyodide, "/lib/game.whl", game);
    },
    (error) => {
      loading = null;
      throw error;
    },
  );
  return loading;
}
