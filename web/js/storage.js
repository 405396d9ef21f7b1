// Saved games in IndexedDB and settings in localStorage. docs/format.md describes both.
import { openStore, result } from "./database.js";

const PREFIX = "liars-dice:";

/** @typedef {{id: string, deal?: string, revision?: number, record?: string, summary?: any}} Entry */

const withGames = openStore("liars-dice", "games", (store) => store.createIndex("deal", "deal"));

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
      }
    },
  };
}
