// Saved games in IndexedDB and settings in localStorage. docs/format.md describes both.

const PREFIX = "liars-dice:";
const OPEN_MS = 4000;
const TURN_MS = 8000;

/** @typedef {{id: string, deal?: string, revision?: number, record?: string, summary?: any}} Entry */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @type {Promise<IDBDatabase> | null} */
let database = null;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("liars-dice", 1);
    const timer = setTimeout(reject, OPEN_MS, new Error("Storage did not answer."));
    request.onupgradeneeded = () => {
      request.result.createObjectStore("games", { keyPath: "id" }).createIndex("deal", "deal");
    };
    result(request)
      .then((db) => {
        db.onclose = db.onversionchange = () => {
          db.close();
          database = null;
        };
        resolve(db);
      }, reject)
      .finally(() => clearTimeout(timer));
  });
}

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

// In WebKit, a page that goes to sleep in mid-transaction keeps the games locked against every other.
// Committing would not free them, since a commit waits for the page to hear its last answers.
addEventListener("pagehide", () => {
  asleep = new Promise((wake) => addEventListener("pageshow", wake, { once: true })).then(() => (asleep = null));
  underWay.forEach(abort);
});

/**
 * Runs `work` in one transaction, and settles once that is committed.
 * @template T @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const db = await (database ??= connect()).catch((error) => {
    database = null;
    throw error;
  });
  if (asleep) await asleep;
  const transaction = db.transaction("games", mode);
  const games = transaction.objectStore("games");
  underWay.add(transaction);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error ?? new DOMException("", "AbortError"));
    // Only the wait for its turn is timed, since a large import may take long once it has begun.
    const timer = setTimeout(reject, TURN_MS, new Error("Storage is in use elsewhere."));
    const first = games.getKey("");
    first.onsuccess = first.onerror = () => clearTimeout(timer);
  });
  try {
    return (await Promise.all([work(games), committed]))[0];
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
const withGames = (mode, work) =>
  transact(mode, work).catch((error) => {
    if (["InvalidStateError", "UnknownError"].includes(error?.name)) database = null;
    else if (error?.name !== "AbortError") throw error;
    return transact(mode, work);
  });

/** @param {unknown} error */
const trouble = (error) => (/** @type {any} */ (error)?.name === "QuotaExceededError" ? "full" : "blocked");

/** @returns {Record<string, string>} */
export function remembered() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return Object.fromEntries(keys.map((key) => [key.slice(PREFIX.length), localStorage[key]]));
  } catch {
    return {};
  }
}

/** As this tab last read or wrote them. @type {Record<string, string>} */
let known = {};

/** Tells of what other tabs remember from now on. @param {Send} send @param {Record<string, string>} since */
export function watchRemembered(send, since) {
  known = { ...since };
  function compare() {
    const changes = Object.entries(remembered()).filter(([key, word]) => word !== known[key]);
    const words = Object.fromEntries(changes);
    Object.assign(known, words);
    if (changes.length) send("remembered-elsewhere", { words });
  }
  // A page that was put to sleep hears of no change until it wakes and looks.
  for (const type of ["storage", "pageshow"]) addEventListener(type, compare);
  document.addEventListener("visibilitychange", compare);
}

/** @param {string | undefined} id @returns {Promise<{entry: Entry | null, refused: boolean}>} */
export async function savedGame(id) {
  try {
    const entry = id ? await withGames("readonly", (games) => result(games.get(id))) : null;
    return { entry: entry ?? null, refused: false };
  } catch {
    return { entry: null, refused: true };
  }
}

/** @param {Entry} entry */
const revisionOf = ({ revision }) => (Number.isInteger(revision) ? Number(revision) : 0);

/** A list needs a record only where the summary says too little. @param {Entry} entry */
const inBrief = (entry) => (entry.summary?.winner === null && !("decided" in entry.summary) ? entry : { ...entry, record: undefined });

/** @param {Send} send */
export function storage(send) {
  /** @param {Message} then @param {object} fields */
  const answer = ([name, given], fields) => send(name, { ...given, ...fields });

  /** @param {Message} then @param {(games: IDBObjectStore) => Promise<Entry[]>} read */
  async function readMany(then, read) {
    answer(then, { entries_json: await withGames("readonly", read).then(JSON.stringify, () => null) });
  }

  return {
    /** @param {{entry: Entry, revision: number | null}} effect */
    WriteGame({ entry, revision }) {
      withGames("readwrite", async (games) => {
        const stored = await result(games.get(entry.id));
        if (stored && revisionOf(stored) !== revision) return () => send("write-clashed", { stored });
        const seen = !stored && revision === null && (await result(games.index("deal").count(entry.deal))) > 0;
        const next = (revision ?? 0) + 1;
        games.put({ ...entry, revision: next });
        return () => send("written", { revision: next, dealt_before: seen });
      }).then(
        (tell) => tell(),
        (error) => send("write-failed", { trouble: trouble(error) }),
      );
    },
    /** @param {{entries: Entry[], deleted: string[], revisions: Record<string, number>, then: Message}} effect */
    async WriteGames({ entries, deleted, revisions, then }) {
      const writing = withGames("readwrite", async (games) => {
        const ids = [...entries.map(({ id }) => id), ...deleted];
        const stored = await Promise.all(ids.map((id) => result(games.get(id))));
        if (stored.some((entry) => entry && revisionOf(entry) !== revisions[entry.id])) return "changed";
        for (const id of deleted) games.delete(id);
        entries.forEach((entry, i) => games.put({ ...entry, revision: (stored[i] ? revisionOf(stored[i]) : 0) + 1 }));
        return "saved";
      });
      answer(then, { outcome: await writing.catch(trouble) });
    },
    /** @param {{id: string, then: Message}} effect */
    ReadGame: async ({ id, then }) => answer(then, await savedGame(id)),
    /** @param {{deal: string, then: Message}} effect */
    ReadDeal: ({ deal, then }) => readMany(then, (games) => result(games.index("deal").getAll(deal))),
    /** @param {{records: boolean, then: Message}} effect */
    ReadGames: ({ records, then }) =>
      readMany(then, (games) => result(games.getAll()).then((all) => (records ? all : all.map(inBrief)))),
    AskToKeep() {
      navigator.storage?.persist?.().then((lasting) => send("storage-lasts", { lasting }), () => {});
    },
    /** @param {{key: string, value: string}} effect */
    Remember({ key, value }) {
      try {
        localStorage.setItem(PREFIX + key, value);
        known[key] = value;
      } catch {
        // The setting holds for this visit. A failed save is what tells the player.
        if (key === "profile") queueMicrotask(() => send("profile-refused", {}));
      }
    },
  };
}
