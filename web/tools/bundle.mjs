// Bundles the page's scripts and styles: node bundle.mjs WEB OUT, from the folder with node_modules.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";

const [web, out] = process.argv.slice(2);
const esbuild = createRequire(resolve("package.json"))("esbuild");

/** Parts of PyScript that the game never uses, and what stands in for each. */
const STAND_INS = {
  // Editor, terminal and the rest; and the Python half, which ships compiled instead.
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": "export default {}",
  "@pyscript/core/src/plugins/donkey.js": "export default {}",
  "@pyscript/core/src/stdlib/pyscript.js": "export default {}",
  "polyscript/esm/3rd-party/toml.js": "export {}",
  "polyscript/esm/3rd-party/zip.js": "export {}",
  "polyscript/esm/interpreter/pyodide_graph.js": "export default {}",
  "polyscript/esm/worker/xworker.js": "export default () => {}",
  // Its package cache, which would stop the page from starting where storage is blocked.
  "@webreflection/idb-map/index.js": "export default class {}",
  "@webreflection/idb-map/sync.js": 
    "export default class extends Map { constructor() { super() } sync() {} close() {} }",
};

/** Text to replace in third-party files. The build stops if one no longer fits. */
const PATCHES = {
  // PyScript imports its interpreter by address, and a page opened from a file has none to give.
  "polyscript/esm/interpreters.js": [
    ["import(/* webpackIgnore: true */url)", "Promise.resolve(globalThis.liarsInterpreter)"],
  ],
  // Pyodide's two uses of wasm-GC each have a fallback in JavaScript, which iOS must take.
  "pyodide/pyodide.mjs": [
    ["}();async function K(){let e=await ge;", "};async function K(){let e=!liarsFiles.avoidGc&&await ge();"],
  ],
  "pyodide/pyodide.asm.mjs": [["let trampolineModule;", "if(liarsFiles.avoidGc)return 0;let trampolineModule;"]],
};

const adapt = {
  name: "adapt",
  /** @param {any} build */
  setup(build) {
    build.onLoad({ filter: /node_modules/ }, (/** @type {{path: string}} */ { path }) => {
      const file = path.replaceAll("\\", "/").split("node_modules/").at(-1) ?? "";
      const standIn = Object.entries(STAND_INS).find(([name]) => name === file);
      if (standIn) return { contents: standIn[1] };
      const patches = Object.entries(PATCHES).find(([name]) => name === file);
      if (!patches) return undefined;
      let contents = readFileSync(path, "utf8");
      for (const [from, to] of patches[1]) {
        if (contents.split(from).length !== 2) throw new Error(`${file} no longer fits its patch: ${from}`);
        contents = contents.replace(from, () => to);
      }
      return { contents };
    });
  },
};

const BUNDLES = {
  // Old syntax, so that an old browser gets far enough to be told that it is too old.
  "js/boot.js": { format: "iife", target: "es2017", supported: { "dynamic-import": true } },
  "js/bridge.js": { format: "esm", loader: { ".svg": "text" } },
  "js/pyscript.js": { format: "esm", external: ["node:*"] },
  "js/python.js": {
    format: "iife",
    external: ["node:*", "ws"],
    define: {
      "import.meta.url": '"file:///"',
      fetch: "liarsFiles.fetch",
      "WebAssembly.instantiateStreaming": "liarsFiles.instantiate",
    },
  },
  "js/worker.js": { format: "iife" },
  "js/service-worker.js": { format: "iife" },
  "css/page.css": { target: "safari16.4" },
};

const packages = new Set();
for (const [entry, options] of Object.entries(BUNDLES)) {
  const { metafile } = await esbuild.build({
    entryPoints: [join(web, entry)],
    outfile: join(out, entry.split("/")[1]),
    nodePaths: [resolve("node_modules")],
    plugins: [adapt],
    bundle: true,
    minify: true,
    metafile: true,
    charset: "utf8",
    logLevel: "error",
    ...options,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
}
writeFileSync(join(out, "packages.json"), JSON.stringify([...packages].sort()));
