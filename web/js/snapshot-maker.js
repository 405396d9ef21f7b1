// A worker that starts a Python of its own, imports the game, stores that memory and ends.
// It is given only the release's files, so nothing of the player's can be in the snapshot.
import { CHECKSUM, checksum } from "./checksum.js";

// Pyodide refuses a classic worker, which it knows by this function. It loads no script here.
/** @type {any} */ (self).importScripts = undefined;

/** @param {{wasm: WebAssembly.Module, avoidGc: boolean, stdlib: ArrayBuffer[], game: ArrayBuffer[], cacheName: string, key: string}} order */
async function make({ wasm, avoidGc, stdlib, game, cacheName, key }) {
  const pyodide = await liarsPython({ wasm: Promise.resolve(wasm), avoidGc, stdlib, onPath: { "game.whl": game }, forSnapshot: true });
  pyodide.runPython("__import__('liars_dice.page.warming').page.warming.warm()");
  /** @type {Uint8Array<ArrayBuffer>} */
  const memory = pyodide.makeMemorySnapshot();
  // Fresh memory is all zeros, so those at the end need not be kept.
  const words = new Uint32Array(memory.buffer);
  const used = memory.subarray(0, 4 * (words.findLastIndex(Boolean) + 1));
  // It is not compressed, since unpacking it would hold up the start.
  const headers = { [CHECKSUM]: await checksum(used) };
  await caches.delete(cacheName);
  await (await caches.open(cacheName)).put(key, new Response(used, { headers }));
}

// Without a snapshot the game only starts as it did the first time, so the player is not told.
onmessage = ({ data }) => make(data).catch(console.warn).finally(() => postMessage(null));
