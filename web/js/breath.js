// Leaves a gap after long work. Answers and timers that fall due together would otherwise freeze the page as one.

const LONG_MS = 12;
const GAP_MS = 8;

/** @type {(() => void)[]} */
const due = [];
let restsUntil = 0;

/** @param {number} began when the work that has just ended began */
export function worked(began) {
  const now = performance.now();
  if (now - began > LONG_MS) restsUntil = now + GAP_MS;
}

function next() {
  try {
    // In a background tab nobody would notice, and timers are slowed.
    while (due.length && (document.hidden || performance.now() >= restsUntil)) due.shift()?.();
  } finally {
    if (due.length) setTimeout(next, GAP_MS);
  }
}

/** Does it now, or after the gap. The order is kept. @param {() => void} work */
export function whenRested(work) {
  if (due.push(work) === 1) next();
}
