// Keeps the journal of the player's progress in IndexedDB. docs/format.md describes it.
import { openStore, result } from "./database.js";

/** IndexedDB writes later, and the page may be gone by then. So each change waits in localStorage first. */
const WAITING = "liars-dice-unwritten:";
/** Changed after each write, which is how other tabs hear of it. */
const STAMP = "liars-dice-journal";

/** @typedef {[section: string, page: string, line: string, kept: boolean]} Change */
/** @typedef {Record<string, Record<string, string>>} Journal */

const withPages = openStore("liars-dice-journal", "pages");
const tab = Math.random().toString(36).slice(2);
/** This tab's changes that IndexedDB has yet to take. @type {Map<string, {changes: Change[], waits: boolean}>} */
const unwritten = new Map();
let writes = 0;
/** @type {string | null | undefined} */
let knownStamp;

/** @template T @param {() => T} use @returns {T | undefined} nothing if localStorage is full or blocked */
function ifAllowed(use) {
  try {
    return use();
  } catch {}
}

const stampNow = () => ifAllowed(() => localStorage.getItem(STAMP));

/** This tab's changes and those that a closed one left, oldest first. */
function waiting() {
  const left = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(WAITING))) ?? [];
  const keys = [...new Set([...left, ...unwritten.keys()])].sort();
  /** @type {Change[]} */
  const changes = keys.flatMap((key) => unwritten.get(key)?.changes ?? ifAllowed(() => JSON.parse(localStorage[key])) ?? []);
  return { keys, changes: changes.filter(Array.isArray) };
}

/** @param {Change[]} changes @returns {{id: [string, string], edit: (text?: string) => string}[]} one for each page */
function byPage(changes) {
  /** @type {Record<string, Change[]>} */
  const pages = {};
  for (const change of changes) (pages[`${change[0]} ${change[1]}`] ??= []).push(change);
  return Object.values(pages).map((ofPage) => ({
    id: [ofPage[0][0], ofPage[0][1]],
    edit(text = "") {
      const lines = new Set(text.split("\n").filter(Boolean));
      for (const [, , line, kept] of ofPage) kept ? lines.add(line) : lines.delete(line);
      return [...lines].join("\n");
    },
  }));
}

/** All of it, or if `unread`, only what waits. */
export async function readJournal() {
  knownStamp = stampNow();
  // Another tab may write these, and take them away, while the pages are being read.
  const early = waiting().changes;
  const pages = await withPages("readonly", (store) => result(store.getAll())).catch(() => null);
  /** @type {Journal} */
  const journal = Object.create(null);
  for (const { id, text } of pages ?? []) (journal[id[0]] ??= {})[id[1]] = text;
  for (const { id, edit } of byPage([...early, ...waiting().changes])) (journal[id[0]] ??= {})[id[1]] = edit(journal[id[0]][id[1]]);
  return { journal, unread: !pages };
}

async function write() {
  const { keys, changes } = waiting();
  if (!keys.length) return;
  await withPages("readwrite", (store) =>
    Promise.all(
      byPage(changes).map(async ({ id, edit }) => {
        const text = edit((await result(store.get(id)))?.text);
        text ? store.put({ id, text }) : store.delete(id);
      }),
    ),
  );
  for (const key of keys) {
    unwritten.delete(key);
    ifAllowed(() => localStorage.removeItem(key));
  }
  const upToDate = stampNow() === knownStamp;
  ifAllowed(() => localStorage.setItem(STAMP, `${tab} ${writes++}`));
  if (upToDate) knownStamp = stampNow();
}

/** @param {Send} send @param {boolean} unread whether the first reading failed */
export function journal(send, unread) {
  let safe = true;
  let queue = Promise.resolve();

  async function catchUp() {
    await write().catch(() => {});
    const safeNow = [...unwritten.values()].every(({ waits }) => waits);
    if (safe !== safeNow) send("journal-written", { safe: (safe = safeNow) });
    if (document.hidden || !(unread || stampNow() !== knownStamp)) return;
    const read = await readJournal();
    unread = read.unread;
    if (!unread) send("journal-read", { journal: read.journal });
  }
  // One at a time, so that a reading never misses what this tab is writing.
  const soon = () => void (queue = queue.then(catchUp));

  // A page that was put to sleep hears of no change until it wakes and looks.
  addEventListener("storage", ({ key }) => key === STAMP && soon());
  addEventListener("pageshow", soon);
  document.addEventListener("visibilitychange", soon);
  soon();

  return {
    /** @param {{changes: Change[]}} effect */
    WriteJournal({ changes }) {
      const key = `${WAITING}${Date.now()} ${tab} ${String(writes++).padStart(9, "0")}`;
      const waits = ifAllowed(() => (localStorage.setItem(key, JSON.stringify(changes)), true)) ?? false;
      unwritten.set(key, { changes, waits });
      soon();
    },
  };
}
