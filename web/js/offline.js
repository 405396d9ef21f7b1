// Has the service worker keep a whole copy of the game, and says how that stands.
import { offerDownload } from "./download.js";

/** @typedef {"ready" | "failed" | "new-release"} OfflineStatus */

const FIRST_RETRY_MS = 2_000;
const LONGEST_RETRY_MS = 120_000;
const ANSWER_MS = 120_000;

/** Resolves when a worker has taken over, or has been thrown away. @param {ServiceWorker | null} worker */
function settled(worker) {
  return new Promise((resolve) => {
    const look = () => (!worker || ["activated", "redundant"].includes(worker.state)) && resolve(null);
    worker?.addEventListener("statechange", look);
    look();
  });
}

/** The worker fetches whatever its cache has lost, and answers whether it is whole. @param {ServiceWorker} worker */
function isWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(Object.values(liarsAssets).map(({ path }) => path), [port2]);
  return new Promise((resolve) => {
    const silence = setTimeout(resolve, ANSWER_MS, false);
    port1.onmessage = ({ data }) => {
      clearTimeout(silence);
      resolve(data);
    };
  });
}

/** @param {ServiceWorkerContainer} workers */
async function makeCopy(workers) {
  const registration = await workers.register("sw.js");
  // Offline, or cut off, the release in hand goes on working.
  if (registration.active) await registration.update().catch(() => {});
  await settled(registration.installing ?? registration.waiting);
  return registration.active !== null && isWhole(registration.active);
}

/** Reports each change of status. After "failed" it keeps trying. @param {(status: OfflineStatus) => void} report */
export function keepOffline(report) {
  offerDownload();
  const workers = navigator.serviceWorker;
  // Plain HTTP, and some private windows, have none.
  if (!workers) return report("failed");
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    if (controlled) report("new-release");
    controlled = true;
  });

  /** @param {number} pause before the next try */
  async function attempt(pause) {
    if (await makeCopy(workers).catch(() => false)) return report("ready");
    if (pause === FIRST_RETRY_MS) report("failed");
    const again = () => {
      clearTimeout(timer);
      removeEventListener("online", again);
      attempt(Math.min(2 * pause, LONGEST_RETRY_MS));
    };
    const timer = setTimeout(again, pause);
    addEventListener("online", again);
  }
  attempt(FIRST_RETRY_MS);
}
