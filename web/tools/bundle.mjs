// Bundles the page's scripts and styles: node bundle.mjs WEB OUT, from the folder with node_modules.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { adapt } from "./adapt.mjs";

const [web, out] = process.argv.slice(2);
const esbuild = createRequire(resolve("package.json"))("esbuild");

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
  "js/snapshot-maker.js": { format: "iife" },
  "js/sandbox-frame.js": { format: "iife" },
  "js/service-worker.js": { format: "iife" },
  "css/page.css": { target: "safari16.4" },
  "css/screens.css": { target: "safari16.4" },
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
