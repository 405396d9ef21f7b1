// Starts Python, shows true progress meanwhile, and says why if it cannot.
import { compile, embedded, load, loadPacked, run } from "./assets.js";
import { causeOf, PATIENCE_MS, stalled, Trouble } from "./errors.js";
import { beginLanguage, speak } from "./language.js";
import { onIosWebKit } from "./platform.js";
import { discardSnapshot, keptSnapshot, startedWell } from "./snapshot.js";
import { _ } from "./words.js";

const NEEDED = ["python.js", "python.wasm", "stdlib.zip", "liars_dice.whl", "bridge.js", "pyscript.js", "screens.css"];
/** A module whose one function holds an empty `try`, as Python's own build has. */
const EXCEPTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 10, 8, 1, 6, 0, 6, 64, 25, 11, 11];

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const bar = /** @type {HTMLProgressElement} */ (element("progress"));
let watchdog = 0;
/** @type {HTMLElement | null} */
let pressed = null;

/** @param {string} message */
function fail(message) {
  clearTimeout(watchdog);
  document.body.dataset.phase = "failed";
  document.body.dataset.screen = "home";
  element("failure").textContent = message;
}

function obstacle() {
  if (typeof WebAssembly !== "object") {
    return _("This browser has WebAssembly turned off, or is too old to have it. Turn it on (Lockdown Mode blocks it), or try another browser.");
  }
  if (typeof DecompressionStream !== "function" || !WebAssembly.validate(new Uint8Array(EXCEPTIONS))) {
    return _("This browser is too old to run the game. Update it, or try a current Chrome, Edge, Firefox or Safari.");
  }
  return "";
}

/** @param {string} doing */
function report(doing) {
  if (document.body.dataset.phase === "failed") return;
  element("doing").textContent = doing;
  clearTimeout(watchdog);
  watchdog = window.setTimeout(fail, PATIENCE_MS, stalled());
}

/** A press that comes before Python is kept for it. @param {MouseEvent} event */
function keepPress(event) {
  const button = /** @type {Element} */ (event.target).closest("[data-on]");
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  pressed?.removeAttribute("aria-busy");
  pressed = button;
  pressed.setAttribute("aria-busy", "true");
}

/** The policy allows no style element but the page's own. @param {ArrayBuffer} styles */
function adopt(styles) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(new TextDecoder().decode(styles));
  document.adoptedStyleSheets = [sheet];
}

/**
 * From the snapshot if that works, and otherwise afresh.
 * @param {Promise<WebAssembly.Module>} wasm @param {Promise<ArrayBuffer>} stdlib @param {Promise<ArrayBuffer>} wheel
 * @param {Snapshot | null} snapshot
 */
async function startPython(wasm, stdlib, wheel, snapshot) {
  const files = { wasm, avoidGc: onIosWebKit(), stdlib: [stdlib], onPath: { "game.whl": [wheel] } };
  const whole = snapshot && { memory: snapshot.memory, stdlib: [stdlib, snapshot.laterStdlib], onPath: { "game.whl": [wheel, snapshot.laterGame] } };
  const restored = whole && (await liarsPython({ ...files, ...whole }).catch(discardSnapshot));
  const pyodide = restored || (await liarsPython(files));
  globalThis.liarsInterpreter = { version: pyodide.version, restored: Boolean(restored), loadPyodide: () => pyodide };
}

/**
 * PyScript sets itself up while Python starts, and runs the game once it is handed the interpreter.
 * @param {ArrayBuffer} source @param {Promise<unknown>} ready
 */
async function underPyScript(source, ready) {
  // A failure to get ready is the loader's to report, so PyScript hears nothing of it.
  globalThis.liarsWhenReady = new Promise((hand) => ready.then(() => hand(liarsInterpreter), () => {}));
  const done = new Promise((resolve, reject) => {
    addEventListener("py:done", resolve, { once: true });
    addEventListener("liars:error", (event) => reject(/** @type {CustomEvent} */ (event).detail));
  });
  const script = document.createElement("script");
  script.type = "py";
  script.setAttribute("async", "false");
  script.setAttribute("config", JSON.stringify({ interpreter: "./python.js", packages_cache: "never" }));
  script.textContent = "from liars_dice.page.main import start\nstart()";
  document.body.append(script);
  await Promise.all([run(source), done]);
}

/** @param {number} bytes */
const megabytes = (bytes) => (bytes / 1e6).toFixed(1).replace(".", _("12,345.6").slice(-2, -1));

/** @param {string} code the language's */
async function start(code) {
  const total = [...NEEDED, `words.${code}.json`].reduce((sum, role) => sum + (liarsAssets[role]?.size ?? 0), 0);
  let received = 0;
  let reported = 0;
  /** @param {number} bytes */
  const arrived = (bytes) => {
    received += bytes;
    // Each repaint takes time from the start itself.
    if (bytes && received < total && performance.now() - reported < 150) return;
    reported = performance.now();
    bar.value = received / total;
    const amounts = { received: megabytes(received), total: megabytes(total) };
    report(received < total ? _("Loading the game: {received} of {total} MB", amounts) : _("Setting the table…"));
  };
  arrived(0);
  element("loading").hidden = false;
  // The game can be played without its translation, so it starts in English and says why.
  const spoken = speak(code, arrived).then(
    (catalogue) => ({ code, catalogue }),
    async (error) => ({ code: "en", catalogue: await speak("en"), missing: { code, cause: causeOf(error) } }),
  );
  // A snapshot is made only after the offline copy, so a first visit need not look for one.
  const snapshot = !embedded && navigator.serviceWorker?.controller ? keptSnapshot(load) : null;
  // The script is asked for first, so that it can be parsed while the WebAssembly is unpacked.
  const python = load(NEEDED[0], arrived);
  const wasm = compile(NEEDED[1], arrived);
  const [stdlib, wheel, bridgeSource, pyscript, styles] = NEEDED.slice(2).map((role) => load(role, arrived));
  const ready = Promise.all([
    python.then(run).then(async () => startPython(wasm, stdlib, wheel, await snapshot)),
    bridgeSource.then(run).then((module) => module.open({ load, loadPacked, embedded, speak, wasm })),
    wasm,
    stdlib,
    wheel,
    styles.then(adopt),
  ]);
  const [[, bridge]] = await Promise.all([ready, pyscript.then((source) => underPyScript(source, ready))]);
  const language = await spoken;
  clearTimeout(watchdog);
  element("failure").textContent = "";
  document.removeEventListener("click", keepPress);
  pressed?.removeAttribute("aria-busy");
  bridge.begin(pressed, language);
  if (document.body.dataset.phase !== "failed") startedWell();
}

let setting = "";
try {
  setting = localStorage.getItem("liars-dice:language") ?? "";
  document.body.dataset.regular = localStorage.getItem("liars-dice:regular") ?? "";
  const theme = localStorage.getItem("liars-dice:theme");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Storage is blocked, so the system's theme and language stand.
}
const code = beginLanguage(setting);
document.addEventListener("click", keepPress);
if (obstacle()) {
  fail(obstacle());
} else if (location.protocol === "file:" && !embedded) {
  fail(_("A browser will not run this copy from a folder. Open the single file beside it instead:"));
  const link = Object.assign(document.createElement("a"), { href: `liars-dice.html${location.hash}` });
  link.textContent = "liars-dice.html";
  element("failure").append(" ", link);
} else {
  start(code).catch((error) => {
    // The snapshot may be the cause, and without it the page starts afresh.
    if (globalThis.liarsInterpreter?.restored) return discardSnapshot().then(() => location.reload());
    const cause = causeOf(error);
    fail(
      error instanceof Trouble
        ? _("The game could not start. {cause}", { cause })
        : _("The game could not start. {cause} Reload, or try an up-to-date browser.", { cause }),
    );
  });
}
