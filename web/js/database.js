// Transactions on IndexedDB that neither hang nor keep other tabs out.

const OPEN_MS = 4000;
const TURN_MS = 8000;
const TICK_MS = 250;

/**
 * Like a timeout, but it leaves out the time that Python keeps the page busy, when no answer could be heard.
 * @param {number} ms @param {() => void} giveUp @returns {() => void} stops the wait
 */
function afterIdle(ms, giveUp) {
  let left = ms;
  const tick = () => ((left -= TICK_MS) > 0 ? (timer = setTimeout(tick, TICK_MS)) : giveUp());
  let timer = setTimeout(tick, TICK_MS);
  return () => clearTimeout(timer);
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @param {IDBTransaction} transaction */
function abort(transaction) {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}

/** @type {Set<IDBTransaction>} */
const underWay = new Set();
/** @type {Promise<unknown> | null} */
let asleep = null;

// In WebKit, a page that goes to sleep in mid-transaction keeps the store locked against every other.
// Committing would not free it, since a commit waits for the page to hear its last answers.
addEventListener("pagehide", () => {
  asleep = new Promise((wake) => addEventListener("pageshow", wake, { once: true })).then(() => (asleep = null));
  underWay.forEach(abort);
});

/**
 * A database that has one store, whose records each have an `id`.
 * @param {string} name @param {string} storeName @param {(store: IDBObjectStore) => unknown} [furnish] run once, as it is made
 */
export function openStore(name, storeName, furnish) {
  /** @type {Promise<IDBDatabase> | null} */
  let database = null;

  /** @returns {Promise<IDBDatabase>} */
  function connect() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(name, 1);
      const stopWaiting = afterIdle(OPEN_MS, () => reject(new Error("Storage did not answer.")));
      request.onupgradeneeded = () => {
        const store = request.result.createObjectStore(storeName, { keyPath: "id" });
        furnish?.(store);
      };
      result(request)
        .then((db) => {
          db.onclose = db.onversionchange = () => {
            db.close();
            database = null;
          };
          resolve(db);
        }, reject)
        .finally(stopWaiting);
    });
  }

  /**
   * Runs `work` in one transaction, and settles once that is committed.
   * @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work
   */
  async function transact(mode, work) {
    const db = await (database ??= connect()).catch((error) => {
      database = null;
      throw error;
    });
    if (asleep) await asleep;
    const transaction = db.transaction(storeName, mode);
    const store = transaction.objectStore(storeName);
    underWay.add(transaction);
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
      // Only the wait for its turn is timed, since a large import may take long once it has begun.
      const stopWaiting = afterIdle(TURN_MS, () => reject(new Error("Storage is in use elsewhere.")));
      const first = store.getKey("");
      first.onsuccess = first.onerror = stopWaiting;
    });
    try {
      return (await Promise.all([work(store), committed]))[0];
    } catch (error) {
      abort(transaction);
      throw error;
    } finally {
      underWay.delete(transaction);
    }
  }

  /**
   * Safari drops the connection of a page that it has put to sleep, and says nothing until it is used.
   * That, or a transaction given up on the way to sleep, is worth a second try.
   * @type {typeof transact}
   */
  const persistently = (mode, work) =>
    transact(mode, work).catch((error) => {
      if (["InvalidStateError", "UnknownError"].includes(error?.name)) database = null;
      else if (error?.name !== "AbortError") throw error;
      return transact(mode, work);
    });
  return persistently;
}
