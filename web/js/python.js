// Starts Pyodide from files already in memory, in the page and in the worker alike.
import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { joinZips } from "./zips.js";

/** @param {Archive} parts */
const joined = async (parts) => (await Promise.all(parts)).map((part) => new Uint8Array(part)).reduce(joinZips);

globalThis.liarsPython = async ({ wasm, avoidGc, links, stdlib, onPath, memory, forSnapshot }) => {
  const archives = await Promise.all(Object.values(onPath).map(joined));
  const paths = Object.keys(onPath).map((name) => `/lib/${name}`);
  return new Promise((resolve, reject) => {
    // The bundler points Pyodide's own fetch and instantiateStreaming here, and its patches read the rest.
    globalThis.liarsFiles = {
      avoidGc,
      links,
      fetch: async () => ({ ok: true, arrayBuffer: () => joined(stdlib) }),
      // Pyodide only warns of a failure here, and then waits for ever.
      instantiate: (_, imports) =>
        wasm
          .then(async (module) => ({ module, instance: await WebAssembly.instantiate(module, imports) }))
          .catch(reject),
    };
    loadPyodide({
      createPyodideModule,
      indexURL: "file:///python/",
      packageBaseUrl: "file:///python/",
      lockFileContents: { info, packages: {} },
      env: { PYTHONPATH: paths.join(":"), ...(forSnapshot && { PYTHONHASHSEED: "0" }) },
      _makeSnapshot: forSnapshot,
      _loadSnapshot: memory,
      /** @param {any} files */
      fsInit(files) {
        files.mkdirTree("/lib");
        paths.forEach((path, i) => files.writeFile(path, archives[i], { canOwn: true }));
      },
    }).then(resolve, reject);
  });
};
