// Keeps the screen on while the player is only watching.
import { atEachPress } from "./presses.js";

let wanted = false;
/** Held, or asked for. @type {Promise<WakeLockSentinel> | undefined} */
let lock;

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  if (!wanted || document.hidden) {
    lock?.then((held) => held.release(), () => {});
    lock = undefined;
  } else if (!lock) {
    const asked = (lock = navigator.wakeLock?.request("screen"));
    const forget = () => lock === asked && (lock = undefined);
    asked?.then((held) => (held.onrelease = forget), forget);
  }
}

// The browser takes the lock away from a hidden page, and WebKit refuses the first without a recent press.
document.addEventListener("visibilitychange", () => stayAwake(wanted));
atEachPress(() => stayAwake(wanted));
