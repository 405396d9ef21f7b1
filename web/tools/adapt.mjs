// An esbuild plug-in that fits PyScript and Pyodide to this page. Their files on disk are not changed.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Parts of PyScript that the game never uses, and what stands in for each. */
const STAND_INS = {
  // Editor, terminal and the rest; and the Python half, which ships compiled instead.
  "@pyscript/core/src/plugins.js": "export default {}",
  "@pyscript/core/src/plugins/codemirror.js": "export default {}",
  "@pyscript/core/src/plugins/donkey.js": "export default {}",
  "@pyscript/core/src/stdlib.js": `export const stdlib = '__import__("pyscript")\\n', optional = ""`,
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
    ["import(/* webpackIgnore: true */url)", "globalThis.liarsWhenReady"],
  ],
  // Pyodide's two uses of wasm-GC each have a fallback in JavaScript, which iOS must take.
  "pyodide/pyodide.mjs": [
    ["}();async function K(){let e=await ge;", "};async function K(){let e=!liarsFiles.avoidGc&&await ge();"],
  ],
  "pyodide/pyodide.asm.mjs": [
    ["let trampolineModule;", "if(liarsFiles.avoidGc)return 0;let trampolineModule;"],
    // Only the worker unpacks wheels, so their loader is imported on need.
    [
      'API.package_loader=o("pyodide._package_loader")',
      'Object.defineProperty(API,"package_loader",{get:()=>o("pyodide._package_loader")})',
    ],
    ["API.package_loader.SITE_PACKAGES.__str__()", "API.sitePackages"],
    ["API.package_loader.DSO_DIR.__str__()", '"/usr/lib"'],
    [",API.package_loader.init_loaded_packages()", ""],
    // A snapshot expects four more objects, which only the event loop and that loader would hold.
    ["API.public_api,API,me,API,{}]", "API.public_api]"],
    // Ten thousand exports are given addresses, for extension modules that only the worker loads.
    ["if(isInternalSym(symName)){continue}", "if(isInternalSym(symName)||!liarsFiles.links&&!GOT[symName]){continue}"],
    // Each OpenGL function would have a small module compiled for it.
    ["if(entry.value==-1){", 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){'],
    // In brackets, a function is compiled as its script is read, off the main thread.
    ["async function _createPyodideModule(", "export default(async function("],
    ["}export default _createPyodideModule;", "});"],
  ],
};

/**
 * Emscripten gives each of 9,000 exports a variable, and scripts use a few hundred. Extension modules
 * find theirs another way.
 * @param {string} glue @param {string} loader Pyodide's other script
 */
function withoutUnusedExports(glue, loader) {
  const assignment = /(\w+)=Module\["\1"\]=wasmExports\["\w+"\](\.value>>>0)?;/g;
  const mentions = new Map();
  for (const word of (glue.replace(assignment, "") + loader).match(/\w+/g) ?? []) {
    mentions.set(word, (mentions.get(word) ?? 0) + 1);
  }
  // The one mention is its declaration.
  const unused = new Set([...glue.matchAll(assignment)].map(([, name]) => name).filter((name) => mentions.get(name) === 1));
  return glue
    .replace(assignment, (whole, name) => (unused.has(name) ? "" : whole))
    .replace(/\b(\w+),/g, (whole, name) => (unused.has(name) ? "" : whole));
}

export const adapt = {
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
      if (file.endsWith(".asm.mjs")) {
        contents = withoutUnusedExports(contents, readFileSync(join(dirname(path), "pyodide.mjs"), "utf8"));
      }
      return { contents };
    });
  },
};
