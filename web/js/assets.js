// The one loader. Every asset is gzipped, and is either fetched or embedded in the single file.
import { fromBase64 } from "./base64.js";
import { damaged, PATIENCE_MS, stalled, troubleWith } from "./errors.js";
import { _ } from "./words.js";

export const embedded = !document.querySelector("link[rel=manifest]");

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @param {string} role @param {AbortSignal} [signal] @returns {Promise<ReadableStream<Uint8Array>>} */
async function packed(role, signal) {
  if (embedded) {
    await parsed;
    const text = document.getElementById(`asset-${role}`)?.textContent;
    if (text?.length !== 4 * Math.ceil(liarsAssets[role].size / 3)) {
      throw troubleWith(role, _("This file is incomplete. Download it again."));
    }
    return new ReadableStream({
      start(stream) {
        stream.enqueue(fromBase64(text));
        stream.close();
      },
    });
  }
  const response = await fetch(liarsAssets[role].path, { signal }).catch(() => null);
  if (response?.ok && response.body) return response.body;
  throw troubleWith(
    role,
    response
      ? _("A download failed: the server answered {status}. Reload to try again.", { status: response.status })
      : _("A download failed. Check your connection, then reload."),
  );
}

/** @typedef {(bytes: number) => void} Arrived told the size of each packed chunk */

/** When any download was last asked for or heard from. One may wait its turn behind the others. */
let lastHeard = 0;

/** @param {string} role @param {Arrived} [arrived] @param {AbortSignal} [signal] */
async function arriving(role, arrived, signal) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      lastHeard = performance.now();
      arrived?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return (await packed(role, signal)).pipeThrough(counter);
}

/** @param {ReadableStream} bytes */
const unpacked = (bytes) =>
  new Response(bytes.pipeThrough(new DecompressionStream("gzip")), { headers: { "Content-Type": "application/wasm" } });

/** Gives up a download that hangs. @param {string} role @param {(bytes: ReadableStream) => Promise<ArrayBuffer>} read */
async function unlessStalled(role, read) {
  const patience = new AbortController();
  lastHeard = performance.now();
  const look = () => {
    const left = lastHeard + PATIENCE_MS - performance.now();
    if (left > 0) watch = window.setTimeout(look, left);
    else patience.abort();
  };
  let watch = window.setTimeout(look, PATIENCE_MS);
  try {
    return await read(await arriving(role, undefined, patience.signal));
  } catch (error) {
    throw patience.signal.aborted ? troubleWith(role, stalled()) : error;
  } finally {
    clearTimeout(watch);
  }
}

/** A caller that is told of progress keeps its own watch. @param {string} role @param {Arrived} [arrived] */
export function load(role, arrived) {
  /** @param {ReadableStream} bytes */
  const read = (bytes) => unpacked(bytes).arrayBuffer().catch(() => Promise.reject(damaged(role)));
  return arrived ? arriving(role, arrived).then(read) : unlessStalled(role, read);
}

/** Still gzipped, for the worker to unpack. @param {string} role */
export const loadPacked = (role) =>
  unlessStalled(role, async (stream) => {
    const bytes = await new Response(stream).arrayBuffer().catch(() => null);
    if (bytes?.byteLength !== liarsAssets[role].size) throw damaged(role);
    return bytes;
  });

/** Compiles WebAssembly while it is still arriving. @param {string} role @param {Arrived} arrived */
export async function compile(role, arrived) {
  return WebAssembly.compileStreaming(unpacked(await arriving(role, arrived))).catch((error) => {
    throw error instanceof WebAssembly.CompileError || error instanceof RangeError ? error : damaged(role);
  });
}

/** Browsers refuse module scripts from files, but not from blobs. @param {ArrayBuffer} source */
export async function run(source) {
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  try {
    return await import(address);
  } finally {
    URL.revokeObjectURL(address);
  }
}
