// What a phone in the hand can do: feel a shake, and buzz.

/** A jolt is this much change, in m/s², from one reading to the next. Setting a phone down makes one; a shake makes several. */
const JOLT = 14;
const JOLTS = 4;
const SHAKE_MS = 700;
/** A device with motion reports it many times a second, even lying still. */
const SILENCE_MS = 2000;

/** @param {Send} send */
export function phone(send) {
  /** @type {number[] | null} */
  let last = null;
  /** @type {number[]} */
  let jolts = [];
  let silence = 0;

  /** @param {DeviceMotionEvent} event */
  function feel({ accelerationIncludingGravity: pull, timeStamp }) {
    if (pull?.x == null) return;
    clearTimeout(silence);
    const now = [pull.x, pull.y ?? 0, pull.z ?? 0];
    const change = Math.hypot(...now.map((part, axis) => part - (last ?? now)[axis]));
    last = now;
    if (change < JOLT) return;
    jolts = [...jolts.filter((time) => timeStamp - time < SHAKE_MS), timeStamp];
    if (jolts.length < JOLTS) return;
    jolts = [];
    send("cup.shaken");
  }

  function stop() {
    clearTimeout(silence);
    removeEventListener("devicemotion", feel);
  }

  return {
    /** @param {{on: boolean, ask: boolean}} effect */
    async WatchMotion({ on, ask }) {
      stop();
      if (!on) return;
      // Only iOS asks. If it is refused, the silence that follows says so.
      if (ask) await /** @type {any} */ (globalThis.DeviceMotionEvent)?.requestPermission?.().catch(() => {});
      addEventListener("devicemotion", feel);
      silence = window.setTimeout(() => {
        stop();
        send("cup.motion-lost");
      }, SILENCE_MS);
    },
    /** @param {{pattern: number[]}} effect */
    Buzz({ pattern }) {
      // Before the first press, a browser refuses with a warning.
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
    },
  };
}
