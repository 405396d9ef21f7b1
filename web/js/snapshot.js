// Finds the snapshot of Python's memory that an earlier visit left. docs/architecture.md says why it is safe.
import { CHECKSUM, checksum } from "./checksum.js";

/** Set while a snapshot is being started, so that one which hangs or kills the page is not used twice. */
const TRYING = "liars-dice-trying-snapshot";
const LOOKING_MS = 2000;
const MADE_FROM = ["python.wasm", "python.js", "stdlib.zip", "stdlib-later.zip", "liars_dice.whl", "later.whl", "snapshot-maker.js"];

/** Its cache and its key. The memory points into tables that differ from one browser to the next. */
export function snapshotPlace() {
  const parts = [...MADE_FROM.map((role) => liarsAssets[role].path), navigator.userAgent];
  return {
    cacheName: `liars-dice-snapshot:${new URL(".", location.href).pathname}`,
    key: new URL(`snapshot?${encodeURIComponent(parts.join())}`, location.href).href,
  };
}

export async function discardSnapshot() {
  await globalThis.caches?.delete(snapshotPlace().cacheName).catch(() => {});
}

export function startedWell() {
  try {
    localStorage.removeItem(TRYING);
  } catch {
    // Storage is blocked, so no snapshot was tried.
  }
}

/** @param {Response} kept */
async function verified(kept) {
  const memory = await kept.arrayBuffer();
  if (kept.headers.get(CHECKSUM) !== (await checksum(memory))) throw new Error("It is damaged.");
  return memory;
}

/** Null if there is none, or it is damaged, which its checksum shows. @param {Load} load @returns {Promise<Snapshot | null>} */
export async function keptSnapshot(load) {
  try {
    if (localStorage.getItem(TRYING)) throw new Error("It did not start last time.");
    const { cacheName, key } = snapshotPlace();
    /** @type {Response | undefined} */
    const kept = await Promise.race([caches.match(key, { cacheName }), new Promise((giveUp) => setTimeout(giveUp, LOOKING_MS))]);
    if (!kept) return null;
    localStorage.setItem(TRYING, "yes");
    const [memory, laterStdlib, laterGame] = await Promise.all([
      verified(kept),
      load("stdlib-later.zip"),
      load("later.whl"),
    ]);
    return { memory, laterStdlib, laterGame };
  } catch {
    discardSnapshot();
    return null;
  }
}
