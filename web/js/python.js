// Starts Pyodide from files already in memory, in the page and in the worker alike.
import { loadPyodide } from "pyodide/pyodide.mjs";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

globalThis.liarsPython = async ({ wasm, avoidGc, links, stdlib, onPath }) => {
  const archives = await Promise.all(Object.values(onPath));
  const paths = Object.keys(onPath).map((name) => `/lib/${name}`);
  return new Promise((resolve, reject) => {
    // The bundler points Pyodide's own fetch and instantiateStreaming here, and its patches read the rest.
    globalThis.liarsFiles = {
      avoidGc,
      links,
      fetch: async () => ({ ok: true, arrayBuffer: () => stdlib }),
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
      env: { PYTHONPATH: paths.join(":") },
      /** @param {any} files */
      fsInit(files) {
        files.mkdirTree("/lib");
        paths.forEach((path, i) => files.writeFile(path, new Uint8Array(archives[i]), { canOwn: true }));
      },
    }).then(resolve, reject);
  });
};
