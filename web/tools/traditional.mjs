// Rewrites a file from Simplified Chinese into Traditional, with Taiwan's words for computing:
// node traditional.mjs FILE, from the folder with node_modules.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const { Converter } = await import(pathToFileURL(resolve("node_modules/opencc-js/dist/esm/cn2t.js")).href);
process.stdout.write(Converter({ from: "cn", to: "twp" })(readFileSync(process.argv[2], "utf8")));
