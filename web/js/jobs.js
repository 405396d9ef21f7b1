// Owns the worker: starts it on first need, and starts it again, with its jobs, if it dies.
import { causeOf } from "./errors.js";
import { onIosWebKit } from "./platform.js";
import { _ } from "./words.js";

const PARTS = ["python.wasm", "stdlib.zip", "stdlib-later.zip", "numpy.whl", "liars_dice.whl", "later.whl", "book.zip", "weights.npz"];
const SILENCE_MS = 30_000;
const SLOW_MS = 12_000;
const MOST_DEATHS = 3;

/** A worker's script, and the first message that it needs. @param {Load} load @param {Load} loadPacked */
export async function workerKit(load, loadPacked) {
  const source = [await load("worker.js"), ";", await load("python.js")];
  /** @type {Record<string, ArrayBuffer>} */
  const parts = {};
  // One at a time, so that decoding them from the single file never holds up the table.
  for (const role of PARTS) parts[role] = await loadPacked(role);
  return { source, order: { parts, avoidGc: onIosWebKit() } };
}

/** @param {Load} load @param {Load} loadPacked @param {Send} send */
export function jobs(load, loadPacked, send) {
  /** Unfinished jobs by name. @type {Map<string, {order: {name: string, number: number, job: Message}, slow: number}>} */
  const pending = new Map();
  /** @type {Worker | null} */
  let worker = null;
  let starting = false;
  let ready = false;
  let deaths = 0;
  let watchdog = 0;
  let orders = 0;

  /** @param {string} name */
  function forget(name) {
    clearTimeout(pending.get(name)?.slow);
    return pending.delete(name);
  }

  /** A worker that the system kills sends no word, so silence during a job counts as death. */
  function watch() {
    clearTimeout(watchdog);
    const patience = ready ? SILENCE_MS : 4 * SILENCE_MS;
    if (worker && pending.size) watchdog = window.setTimeout(died, patience, _("It stopped answering."));
  }

  /** @param {string} cause */
  function died(cause) {
    worker?.terminate();
    worker = null;
    ready = false;
    clearTimeout(watchdog);
    if (++deaths < MOST_DEATHS) {
      if (pending.size) send("worker-restarted");
      start();
      return;
    }
    // The next job starts afresh, so that trying again is only asking again.
    deaths = 0;
    for (const { order } of [...pending.values()]) {
      forget(order.name);
      send("job-failed", { job: order.job, cause });
    }
  }

  /** @param {MessageEvent} message */
  function hear({ data }) {
    if (data.died) return died(data.died);
    ready = true;
    if (data.answer) {
      const { name, number, event, error } = JSON.parse(data.answer);
      const { order, slow } = pending.get(name) ?? {};
      if (order && order.number === number) {
        clearTimeout(slow);
        if (event) send(event[0], event[1]);
        else {
          forget(name);
          deaths = 0;
          if (error) send("job-failed", { job: order.job, cause: error });
        }
      }
    }
    watch();
  }

  async function start() {
    if (worker || starting) return;
    starting = true;
    try {
      const { source, order } = await workerKit(load, loadPacked);
      // A blob, because only such a worker inherits the page's Content-Security-Policy.
      const address = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
      const started = (worker = new Worker(address));
      worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
      worker.onmessage = (message) => worker === started && hear(message);
      worker.onerror = (event) => {
        event.preventDefault();
        died(event.message || _("It could not be started."));
      };
      worker.postMessage(order, Object.values(order.parts));
      for (const { order } of pending.values()) worker.postMessage(JSON.stringify(order));
      starting = false;
      watch();
    } catch (error) {
      starting = false;
      died(causeOf(error));
    }
  }

  return {
    StartWorker: start,
    /** @param {{job: Message}} effect */
    RunJob({ job }) {
      const order = { name: job[0], number: ++orders, job };
      forget(order.name);
      pending.set(order.name, { order, slow: window.setTimeout(() => send("job-slow", { job }), SLOW_MS) });
      if (worker) worker.postMessage(JSON.stringify(order));
      else start();
      watch();
    },
    /** @param {{name: string}} order */
    StopJob(order) {
      if (forget(order.name)) worker?.postMessage(JSON.stringify(order));
      watch();
    },
  };
}
