// A phone lets a page make a sound, keep the screen on or ask for motion only as a press ends.

/** @param {() => void} act */
export function atEachPress(act) {
  // An iPhone sends no click from what is not a control.
  for (const type of ["touchend", "click", "keyup"]) addEventListener(type, act, true);
}
