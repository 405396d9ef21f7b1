import { _ } from "./words.js";

/** An error whose message is for the player, and says what to do. */
export class Trouble extends Error {}

/** A file's name is of use only to whoever hosts the game, so it goes to the console. @param {string} role @param {string} message */
export function troubleWith(role, message) {
  console.warn(`${role}: ${message}`);
  return new Trouble(message);
}

/** @param {string} role */
export const damaged = (role) =>
  troubleWith(role, _("A download arrived damaged or cut off. Reload, or download the game again."));

export const PATIENCE_MS = 30_000;
export const stalled = () => _("Nothing has arrived for 30 seconds. Check your connection, then reload.");

/** The one line of an error, or of a Python traceback, that names its cause. @param {unknown} error */
export function causeOf(error) {
  const lines = String(error instanceof Error ? error.message : error).trim().split("\n");
  return lines.filter((line) => /^\w+(Error|Exception)\b/.test(line)).pop() ?? lines[0];
}
