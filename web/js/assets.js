// The one loader. Every asset is gzipped, and is either fetched or embedded in the single file.
import { fromBase64 } from "./base64.js";
import { damaged, troubleWith } from "./errors.js";
import { _ } from "./words.js";

export const embedded = !document.querySelector("link[rel=manifest]");

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @param {string} role @returns {Promise<ReadableStream<Uint8Array>>} */
async function packed(role) {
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
  const response = await fetch(liarsAssets[role].path).catch(() => null);
  if (response?.ok && response.body) return response.body;
  throw troubleWith(
    role,
    response
      ? _("A download failed: the server answered {status}. Reload to try again.", { status: response.status })
      : _("A download failed. Check your connection, then reload."),
  );
}

/** @typedef {(bytes: number) => void} Arrived told the size of each packed chunk */

/** @param {string} role @param {Arrived} [arrived] */
async function unpacking(role, arrived) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      arrived?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const bytes = (await packed(role)).pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {string} role @param {Arrived} [arrived] */
export async function load(role, arrived) {
  return (await unpacking(role, arrived)).arrayBuffer().catch(() => Promise.reject(damaged(role)));
}

/** Still gzipped, for the worker to unpack. @param {string} role */
export async function loadPacked(role) {
  const bytes = await new Response(await packed(role)).arrayBuffer().catch(() => null);
  if (bytes?.byteLength !== liarsAssets[role].size) throw damaged(role);
  return bytes;
}

/** Compiles WebAssembly while it is still arriving. @param {string} role @param {Arrived} arrived */
export async function compile(role, arrived) {
  return WebAssembly.compileStreaming(await unpacking(role, arrived)).catch((error) => {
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
