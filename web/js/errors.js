import { _ } from "./words.js";

/** An error whose message is for the player, and says what to do. */
export class Trouble extends Error {}

/** @param {string} role */
export const damaged = (role) =>
  new Trouble(_("{file} arrived damaged or cut off. Reload, or download the game again.", { file: role }));

/** The one line of an error, or of a Python traceback, that names its cause. @param {unknown} error */
export function causeOf(error) {
  const lines = String(error instanceof Error ? error.message : error).trim().split("\n");
  return lines.filter((line) => /^\w+(Error|Exception)\b/.test(line)).pop() ?? lines[0];
}
