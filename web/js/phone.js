// What a phone in the hand can do: feel a shake, and buzz.
import { atEachPress } from "./presses.js";

/** A swing is a push of this many m/s² against the last one. Setting a phone down makes one or two; a shake makes several. */
const SWING = 12;
const SWINGS = 4;
const SHAKE_MS = 1000;
/** Gravity is what is left of the readings when they are averaged over about this long. */
const GRAVITY_MS = 300;
/** A device with motion reports it many times a second, even lying still. */
const SILENCE_MS = 2000;

/** Gives a function that takes each reading, and says whether it ends a shake. The sensor's rate makes no difference. */
function shakes() {
  /** @type {number[] | undefined} */
  let gravity;
  let lastRead = 0;
  let heading = [0, 0, 0];
  /** @type {number[]} */
  let swings = [];
  return (/** @type {number[]} */ pull, /** @type {number} */ time) => {
    const kept = Math.exp((lastRead - time) / GRAVITY_MS);
    const push = pull.map((part, axis) => kept * (part - (gravity ?? pull)[axis]));
    gravity = pull.map((part, axis) => part - push[axis]);
    lastRead = time;
    if (Math.hypot(...push) < SWING) return false;
    const onward = push.reduce((sum, part, axis) => sum + part * heading[axis], 0) > 0;
    heading = push;
    if (onward) return false;
    swings = [...swings.filter((then) => time - then < SHAKE_MS), time];
    if (swings.length < SWINGS) return false;
    swings = [];
    return true;
  };
}

/** @param {Send} send */
export function phone(send) {
  const endsAShake = shakes();
  let wanted = false;
  let needsTap = false;
  let silence = 0;

  /** @param {DeviceMotionEvent} event */
  function feel({ accelerationIncludingGravity: pull, timeStamp }) {
    if (pull?.x == null) return;
    clearTimeout(silence);
    if (endsAShake([pull.x, pull.y ?? 0, pull.z ?? 0], timeStamp)) send("friends.cup.shaken");
  }

  function stop() {
    needsTap = false;
    clearTimeout(silence);
    removeEventListener("devicemotion", feel);
  }

  /** @param {"ready" | "needs-tap" | "refused" | "absent"} motion */
  function become(motion) {
    stop();
    if (!wanted) return;
    needsTap = motion === "needs-tap";
    if (motion === "ready") {
      addEventListener("devicemotion", feel);
      // A hidden page is told of no motion.
      silence = window.setTimeout(() => become(document.hidden ? "ready" : "absent"), SILENCE_MS);
    }
    send("friends.cup.motion-changed", { motion });
  }

  /** An iPhone forgets its answer between visits, and then rejects the question unless a press asks it. */
  function ask() {
    stop();
    Promise.resolve(/** @type {any} */ (globalThis.DeviceMotionEvent)?.requestPermission?.()).then(
      (answer) => become(answer === "denied" ? "refused" : "ready"),
      () => become("needs-tap"),
    );
  }
  atEachPress(() => needsTap && document.body.dataset.screen === "cup" && ask());

  const unpressed = () => navigator.userActivation?.hasBeenActive === false;
  return {
    /** @param {{on: boolean}} effect */
    WatchMotion({ on }) {
      wanted = on;
      if (!on) stop();
      // Before the first press a throw could not be heard.
      else if (unpressed() && document.body.dataset.sound === "on") become("needs-tap");
      else ask();
    },
    /** @param {{pattern: number[]}} effect */
    Buzz({ pattern }) {
      // Before the first press, a browser refuses with a warning.
      if (!unpressed()) navigator.vibrate?.(pattern);
    },
  };
}
