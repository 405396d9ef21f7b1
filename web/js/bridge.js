// All that Python can ask of the browser. Each effect is a function named as in app/core/effects.py.
import art from "../art.svg";
import { causeOf } from "./errors.js";
import { felt } from "./felt.js";
import { listen, press } from "./input.js";
import { jobs } from "./jobs.js";
import { journal, readJournal } from "./journal.js";
import { loadLater } from "./later.js";
import { keepOffline } from "./offline.js";
import { phone } from "./phone.js";
import { places } from "./places.js";
import { sandbox } from "./sandbox.js";
import { paint, screen } from "./screen.js";
import { guardSecondTaps } from "./second-tap.js";
import { hasShareSheet } from "./share-sheet.js";
import { sharing } from "./sharing.js";
import { keepSnapshot } from "./snapshot-making.js";
import { discardSnapshot } from "./snapshot.js";
import { sound } from "./sound.js";
import { remembered, savedGame, storage, watchRemembered } from "./storage.js";
import { _ } from "./words.js";

/** Late enough that the first throw has landed. */
const IDLE_MS = 2500;

/** @type {(event: string) => void} */
let receive = () => {};
/** @type {string[]} */
const events = [];
let busy = false;

/** Events raised while Python is handling one wait their turn. @type {Send} */
function send(name, fields = {}) {
  events.push(JSON.stringify([name, fields]));
  if (busy) return;
  busy = true;
  try {
    while (events.length) receive(/** @type {string} */ (events.shift()));
  } catch (error) {
    console.error(error);
    // Python reports its own errors, so this one means that the interpreter is gone.
    document.body.dataset.phase = "failed";
    paint("failure", _("The game has stopped. Reload the page to go on from your last saved move."));
    document.getElementById("failure")?.append(` (${causeOf(error)})`);
    if (liarsInterpreter.restored) discardSnapshot();
  } finally {
    busy = false;
  }
}

/** A path on this device, such as file: or Android's content:, is nobody else's business. */
const address = () => (/^https?:$/.test(location.protocol) ? location.href.split("#")[0] : "liars-dice.html");

/** @param {{load: Load, loadPacked: Load, embedded: boolean, speak: Speak, wasm: Promise<WebAssembly.Module>}} loader */
export async function open({ load, loadPacked, embedded, speak, wasm }) {
  document.body.insertAdjacentHTML("beforeend", art);
  const game = history.state?.screen ? history.state.game : remembered().game;
  const [{ entry: saved, refused }, past] = await Promise.all([savedGame(game), readJournal()]);

  const LoadFeatures = () =>
    loadLater(load).then(
      () => send("features-loaded"),
      (error) => send("features-loaded", { problem: causeOf(error) }),
    );
  /** @type {Record<string, (effect: any) => unknown>} */
  const effects = {
    ...screen,
    ...felt,
    ...sound,
    ...phone(send),
    ...storage(send),
    ...sharing(load, send),
    ...jobs(load, loadPacked, send),
    ...sandbox(load, loadPacked, send),
    LoadFeatures,
    LoadLanguage: ({ code }) =>
      speak(code).then(
        (catalogue) => catalogue && send("language-loaded", { code, catalogue }),
        (error) => send("language-missing", { code, cause: causeOf(error) }),
      ),
    Wait: ({ ms, then }) => setTimeout(send, ms, then[0], then[1]),
    Print: () => print(),
    ReloadPage: () => location.reload(),
  };
  globalThis.liarsBridge = {
    paint,
    connect: (/** @type {typeof receive} */ python) => (receive = python),
    carry_out: (/** @type {string} */ name, /** @type {string} */ json) => void effects[name](JSON.parse(json)),
  };

  return {
    /**
     * @param {HTMLElement | null} pressed a button pressed while Python was starting
     * @param {{code: string, catalogue: Words, missing?: object}} language
     */
    begin(pressed, { code, catalogue, missing }) {
      const { place, ...moving } = places(send);
      Object.assign(effects, moving, journal(send, past.unread));
      listen(send);
      guardSecondTaps();
      const settings = remembered();
      watchRemembered(send, settings);
      send("language-loaded", { code, catalogue });
      send("opened", { address: address(), fragment: location.hash.slice(1), place, remembered: settings, saved, refused, share_sheet: hasShareSheet, language: code, journal: past.journal, journal_unread: past.unread });
      const reduced = matchMedia("(prefers-reduced-motion: reduce)");
      reduced.addEventListener("change", () => send("motion-preferred", { reduced: reduced.matches }));
      if (reduced.matches) send("motion-preferred", { reduced: true });
      if (missing) send("language-missing", missing);
      const resumed = document.body.dataset.screen === "table";
      if (pressed && !(resumed && pressed.dataset.on === "play")) press(send, pressed);
      Promise.resolve(navigator.storage?.persisted?.())
        .catch(() => false)
        .then((lasting) => send("storage-lasts", { lasting: Boolean(lasting) }));
      setTimeout(LoadFeatures, IDLE_MS);
      if (embedded) return;
      keepOffline((status) => {
        send("offline-copy", { status });
        if (status === "ready") keepSnapshot(load, wasm).catch(console.warn);
      });
    },
  };
}
