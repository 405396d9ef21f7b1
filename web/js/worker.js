// The second Python, with numpy. It runs jobs a step at a time, and reads its post between steps.
import { causeOf, damaged } from "./errors.js";

// Pyodide refuses a classic worker, which it knows by this function. It loads no script here.
/** @type {any} */ (self).importScripts = undefined;

const NAP_MS = 50;

/** @type {string[]} */
const post = [];
/** @type {{take(order: string): void, step(): string | undefined} | null} */
let jobs = null;
let stepping = false;
// A message to itself, unlike a timer, is not slowed in a background tab.
const turn = new MessageChannel();

/** @param {unknown} error */
function die(error) {
  console.error(error);
  postMessage({ died: causeOf(error) });
}

/** @param {{parts: Record<string, ArrayBuffer>, avoidGc: boolean}} order */
async function start({ parts, avoidGc }) {
  /** @param {string} role */
  const unpack = (role) => {
    // Not through a Blob, which WebKit will not read in the worker of a page opened from a file.
    const stream = new Response(parts[role]).body?.pipeThrough(new DecompressionStream("gzip"));
    return new Response(stream).arrayBuffer().catch(() => Promise.reject(damaged(role)));
  };
  const pyodide = await liarsPython({
    wasm: WebAssembly.compile(await unpack("python.wasm")),
    avoidGc,
    links: true,
    stdlib: [await unpack("stdlib.zip"), await unpack("stdlib-later.zip")],
    onPath: {},
  });
  const extractDir = "/lib/python3.14/site-packages";
  for (const role of ["numpy.whl", "liars_dice.whl", "later.whl"]) pyodide.unpackArchive(await unpack(role), "zip", { extractDir });
  for (const role of ["book.zip", "weights.npz"]) {
    pyodide.FS.writeFile(`${extractDir}/liars_dice/bots/expert/${role}`, new Uint8Array(await unpack(role)));
  }
  jobs = pyodide.runPython("import gc\ngc.enable()\nfrom liars_dice.app.core.jobs import Jobs\nJobs()");
  Object.assign(self, { pyodide });
  postMessage({ ready: true });
  wake();
}

function wake() {
  if (stepping || !jobs) return;
  stepping = true;
  turn.port2.postMessage(null);
}

turn.port1.onmessage = () => {
  stepping = false;
  try {
    for (const order of post.splice(0)) jobs?.take(order);
    const answer = jobs?.step();
    if (!answer) return;
    postMessage({ answer });
    wake();
  } catch (error) {
    die(error);
  }
};

onmessage = ({ data }) => {
  if (typeof data === "string") {
    post.push(data);
    wake();
  } else {
    // WebKitGTK can sleep through the end of a compilation, until something else wakes the worker.
    const alarm = setInterval(() => {}, NAP_MS);
    start(data).catch(die).finally(() => clearInterval(alarm));
  }
};
