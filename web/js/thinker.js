// Owns the worker: starts it on first need, and starts it again, with its jobs, if it dies.
import { causeOf } from "./errors.js";
import { onIosWebKit } from "./platform.js";

const PARTS = ["python.wasm", "stdlib.zip", "stdlib-later.zip", "micropip.whl", "numpy.whl", "liars_dice.whl", "later.whl", "book.zip"];
const SILENCE_MS = 30_000;
const MOST_DEATHS = 3;

/** @param {Load} load @param {Load} loadPacked @param {Send} send */
export function thinker(load, loadPacked, send) {
  /** Unfinished jobs by the name of the event that answers them. @type {Map<string, {name: string, tag: string}>} */
  const pending = new Map();
  /** @type {Worker | null} */
  let worker = null;
  let starting = false;
  let ready = false;
  let deaths = 0;
  let watchdog = 0;

  /** A worker that the system kills sends no word, so silence during a job counts as death. */
  function watch() {
    clearTimeout(watchdog);
    const patience = ready ? SILENCE_MS : 4 * SILENCE_MS;
    if (worker && pending.size) watchdog = window.setTimeout(died, patience, "It stopped answering.");
  }

  /** @param {string} cause */
  function died(cause) {
    worker?.terminate();
    worker = null;
    ready = false;
    clearTimeout(watchdog);
    const again = ++deaths < MOST_DEATHS;
    send(again ? "worker-restarted" : "worker-lost", cause);
    if (again) start();
  }

  /** @param {MessageEvent} message */
  function hear({ data }) {
    if (data.died) return died(data.died);
    ready = true;
    if (data.answer) {
      const { name, tag, value, done, error } = JSON.parse(data.answer);
      if (pending.get(name)?.tag === tag) {
        if (done) {
          pending.delete(name);
          deaths = 0;
        }
        if (error) send("job-failed", name, { text: error });
        else if (value !== null) send(name, value, { tag });
      }
    }
    watch();
  }

  async function start() {
    if (worker || starting) return;
    starting = true;
    try {
      const [glue, python] = [await load("worker.js"), await load("python.js")];
      /** @type {Record<string, {name: string, packed: ArrayBuffer}>} */
      const parts = {};
      // One at a time, so that decoding them from the single file never holds up the table.
      for (const role of PARTS) parts[role] = { name: liarsAssets[role].name, packed: await loadPacked(role) };
      // A blob, because only such a worker inherits the page's Content-Security-Policy.
      const address = URL.createObjectURL(new Blob([glue, ";", python], { type: "text/javascript" }));
      worker = new Worker(address);
      worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
      worker.onmessage = hear;
      worker.onerror = (event) => {
        event.preventDefault();
        died(event.message || "It could not be started.");
      };
      worker.postMessage({ parts, avoidGc: onIosWebKit() }, Object.values(parts).map(({ packed }) => packed));
      for (const job of pending.values()) worker.postMessage(JSON.stringify(job));
      starting = false;
      watch();
    } catch (error) {
      starting = false;
      died(causeOf(error));
    }
  }

  return {
    StartWorker() {
      deaths = 0;
      start();
    },
    /** @param {{name: string, tag: string}} job */
    Job(job) {
      pending.set(job.name, job);
      if (worker) worker.postMessage(JSON.stringify(job));
      else start();
      watch();
    },
    /** @param {{name: string}} order */
    StopJob(order) {
      if (pending.delete(order.name)) worker?.postMessage(JSON.stringify(order));
      watch();
    },
  };
}
