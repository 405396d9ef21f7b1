// Keeps the screen on while the player is only watching.

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;

/** @param {boolean} awake */
export function stayAwake(awake) {
  wanted = awake;
  // A browser may refuse, as on a low battery. The screen then sleeps as it always would.
  if (wanted && !document.hidden) lock ??= navigator.wakeLock?.request("screen").catch(() => null);
  else {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

// The browser takes the lock away from a hidden page.
document.addEventListener("visibilitychange", () => stayAwake(wanted));
