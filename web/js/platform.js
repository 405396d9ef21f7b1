// What only the page can tell about the device. A worker has no touch points, so it is told.

/**
 * Every browser on an iPhone or iPad is WebKit, and from iOS 18.3 it crashes on the wasm-GC code that
 * Pyodide prefers (WebKit bug 293113). An iPad poses as a Mac, and so hides its version too.
 */
export function onIosWebKit() {
  const { userAgent, maxTouchPoints } = navigator;
  return /\biP(hone|ad|od)\b/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
}
