// Turns presses, keys and typing into events. An element names its event in data-on, with its fields in data-with.

const DOUBLE_TAP_MS = 350;
const IMPATIENT_MS = 600;

/** @param {Send} send @param {HTMLElement} element @param {object} [more] fields beside the element's own */
export function press(send, element, more) {
  send(element.dataset.on ?? "", { ...JSON.parse(element.dataset.with ?? "{}"), ...more });
}

/** @param {Send} send @param {HTMLInputElement} input */
function readFile(send, input) {
  const file = input.files?.[0];
  if (!file) return;
  const { size } = file;
  const about = "named" in input.dataset ? { size, name: file.name } : { size };
  input.value = "";
  if (size > Number(input.dataset.limit)) return press(send, input, about);
  const reader = new FileReader();
  reader.onload = () => press(send, input, { ...about, text: String(reader.result).split("base64,")[1] ?? "" });
  reader.onerror = () => send("file-unreadable");
  reader.readAsDataURL(file);
}

/**
 * What the key says, and then what a US keyboard has there, for a layout with another script.
 * A key of the top row is its digit first, since French and Czech layouts put - and + there.
 * @param {KeyboardEvent} event
 */
function namesOf({ key, code, shiftKey }) {
  const [, letter, digit] = /^Key(\w)$|^Digit(\d)$/.exec(code) ?? [];
  const foreign = key.length === 1 ? key > "~" : ["Dead", "Process", "Unidentified"].includes(key);
  return [(!shiftKey && digit) || key, key, (foreign && letter) || digit || key].map((name) => name.toLowerCase());
}

/** @param {string} key */
const shortcut = (key) =>
  [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-keys]"))].find((each) =>
    each.dataset.keys?.split(" ").includes(key),
  );

/** An element with data-hold sends its event as a finger or key goes down on it, and again as that ends. @param {Send} send */
function listenForHolds(send) {
  /** @type {HTMLElement | null} */
  let holding = null;
  /** @param {Event} event */
  function hold(event) {
    const target = /** @type {Element} */ (event.target).closest("[data-hold]");
    if (!(target instanceof HTMLElement) || holding) return;
    press(send, (holding = target), { held: true });
  }
  function release() {
    if (holding) press(send, holding, { held: false });
    holding = null;
  }
  document.addEventListener("pointerdown", hold);
  document.addEventListener("keydown", (event) => [" ", "Enter"].includes(event.key) && hold(event));
  // A long press would otherwise open a menu, and the finger's leaving would go unheard.
  document.addEventListener("contextmenu", (event) => holding && event.preventDefault());
  for (const type of ["pointerup", "pointercancel", "keyup", "blur", "pagehide"]) addEventListener(type, release);
}

/** @param {Send} send */
export function listen(send) {
  listenForHolds(send);
  let last = { repeats: true, impatient: false, time: -Infinity, x: 0, y: 0 };
  let lastKey = { key: "", time: -Infinity };
  let touch = false;

  /**
   * The second half of a double click may land on the next move's button, and so may the taps of
   * someone who is tired of waiting. Both are dropped.
   * @param {MouseEvent} event
   */
  const isEcho = (event) => {
    if (last.repeats || event.detail === 0) return false;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 30;
    const pause = event.timeStamp - last.time;
    return event.detail > 1 || (near && pause < (last.impatient ? IMPATIENT_MS : touch ? DOUBLE_TAP_MS : 0));
  };

  /**
   * A move, or any way to the table, hands the focus and the shortcuts on to the next move, so a key
   * struck twice would make that too.
   * @param {string} key @param {HTMLElement} target @param {Event} event
   */
  const isKeyEcho = (key, target, { timeStamp: time }) => {
    const again = key === lastKey.key && time - lastKey.time < DOUBLE_TAP_MS;
    const echo = again && target.closest("#table, #cup") !== null;
    if (!echo) lastKey = { key: "repeats" in target.dataset ? "" : key, time };
    return echo;
  };

  document.addEventListener("pointerdown", (event) => (touch = event.pointerType === "touch"));
  document.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target).closest("[data-on]");
    if (!(target instanceof HTMLElement) || target.matches("input, select, textarea, [data-hold]")) return;
    if (target.matches("a")) {
      // Its address is for opening it in another tab.
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
    }
    const byKey = event.isTrusted && event.detail === 0;
    const echo = byKey ? isKeyEcho("activate", target, event) : isEcho(event);
    const impatient = target.matches("#skip, [data-phase=waiting] .controls [aria-disabled=true]");
    if (!echo || impatient) {
      const repeats = "repeats" in target.dataset && !impatient;
      last = { repeats, impatient, time: event.timeStamp, x: event.clientX, y: event.clientY };
    }
    if (!echo) press(send, target);
  });

  document.addEventListener("input", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (!field.dataset.on) return;
    if (field.type === "file") readFile(send, field);
    else press(send, field, { text: field.type === "checkbox" ? (field.checked ? "on" : "off") : field.value });
  });

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Whoever moves the focus means what they press next.
    if (event.key === "Tab") lastKey.key = "";
    if (target.matches("input:not([type=checkbox], [type=radio], [type=file]), select, textarea")) return;
    if (event.repeat && event.key === "Enter" && !target.matches("[data-repeats]")) return event.preventDefault();
    const key = namesOf(event).find(shortcut) ?? "";
    const button = shortcut(key);
    if (!button || (key.length === 1 && document.body.dataset.shortcuts === "off")) return;
    event.preventDefault();
    if ((!event.repeat || "repeats" in button.dataset) && !isKeyEcho(key, button, event)) press(send, button);
  });

  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text") ?? "";
    const typing = /** @type {Element} */ (target).matches?.("input:not([readonly]), textarea");
    if (!typing && /#|%23/.test(text)) send("link-pasted", { text });
  });

  // Whoever comes back to the page may be someone else.
  document.addEventListener("visibilitychange", () => document.hidden && send("page-hidden"));
  addEventListener("pagehide", () => send("page-hidden"));
}
