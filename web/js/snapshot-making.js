// Has a snapshot made for the next visit, at a moment when the player will not notice.
import { onIosWebKit } from "./platform.js";
import { snapshotPlace } from "./snapshot.js";

const QUIET_MS = 3000;
/** A snapshot takes about 25 MB, and must never take the room that a saved game needs. */
const SPARE_BYTES = 100e6;

/** Resolves once nothing is moving, and nothing has been pressed for a while. */
async function quiet() {
  let pressed = true;
  const listening = new AbortController();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (pressed = true), { signal: listening.signal });
  while (pressed || ["waiting", "reveal"].includes(document.body.dataset.phase ?? "")) {
    pressed = false;
    await new Promise((wake) => setTimeout(wake, QUIET_MS));
  }
  listening.abort();
}

/** @param {Load} load @param {Promise<WebAssembly.Module>} wasm */
export async function keepSnapshot(load, wasm) {
  await quiet();
  const { cacheName, key } = snapshotPlace();
  const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < SPARE_BYTES) return void (await caches.delete(cacheName));
  if (await caches.match(key, { cacheName })) return;
  const source = [await load("snapshot-maker.js"), ";", await load("python.js")];
  const stdlib = [await load("stdlib.zip"), await load("stdlib-later.zip")];
  const game = [await load("liars_dice.whl"), await load("later.whl")];
  const address = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
  const maker = new Worker(address);
  maker.onmessage = maker.onerror = () => {
    maker.terminate();
    URL.revokeObjectURL(address);
  };
  maker.postMessage({ wasm: await wasm, avoidGc: onIosWebKit(), stdlib, game, cacheName, key }, [...stdlib, ...game]);
}
