// All that Python can ask of the browser. Each effect is a function named as in app/effects.py.
import art from "../art.svg";
import { felt } from "./felt.js";
import { listen, press } from "./input.js";
import { loadLater } from "./later.js";
import { keepOffline } from "./offline.js";
import { places } from "./places.js";
import { paint, screen } from "./screen.js";
import { sharing } from "./sharing.js";
import { sound } from "./sound.js";
import { remembered, savedGame, storage, takeUp } from "./storage.js";
import { thinker } from "./thinker.js";

/** @type {(event: string) => void} */
let receive = () => {};
/** @type {string[]} */
const events = [];
let busy = false;

/** Events raised while Python is handling one wait their turn. @type {Send} */
function send(name, value = "", { tag = "", text = "" } = {}) {
  events.push(JSON.stringify([name, value, tag, text]));
  if (busy) return;
  busy = true;
  try {
    while (events.length) receive(/** @type {string} */ (events.shift()));
  } catch (error) {
    console.error(error);
    // Python reports its own errors, so this one means that the interpreter is gone.
    document.body.dataset.phase = "failed";
    paint("failure", "The game has stopped. Reload the page to go on from your last saved move.");
  } finally {
    busy = false;
  }
}

/** @param {{load: Load, loadPacked: Load, embedded: boolean}} loader */
export async function open({ load, loadPacked, embedded }) {
  document.body.insertAdjacentHTML("beforeend", art);
  const settings = remembered();
  const place = history.state?.screen ? history.state : null;
  const [saved, reviewed] = await Promise.all([savedGame(place ? place.game : settings.game), savedGame(place?.review)]);

  /** @type {Record<string, (effect: any) => unknown>} */
  const effects = {
    ...screen,
    ...felt,
    ...sound,
    ...storage(send),
    ...sharing(load, send),
    ...thinker(load, loadPacked, send),
    Wait: ({ ms, name, tag }) => setTimeout(send, ms, name, "", { tag }),
    Reload: () => location.reload(),
  };
  globalThis.liarsBridge = {
    later: () => loadLater(load),
    paint,
    connect: (/** @type {typeof receive} */ python) => (receive = python),
    carry_out: (/** @type {string} */ name, /** @type {string} */ json) => void effects[name](JSON.parse(json)),
  };

  return {
    /** @param {HTMLElement | null} pressed a button pressed while Python was starting */
    begin(pressed) {
      Object.assign(effects, places(send));
      listen(send);
      // A file's path is of no use to anyone else, and is nobody's business.
      const address = location.protocol === "file:" ? "liars-dice.html" : location.href.split("#")[0];
      const fragment = location.hash.slice(1);
      send("opened", { address, fragment, screen: place?.screen ?? "", settings, saved: takeUp(saved), reviewed });
      const resumed = document.body.dataset.screen === "table";
      if (pressed && !(resumed && pressed.dataset.on === "play")) press(send, pressed);
      if (!embedded) keepOffline((status) => status === "new-release" && send("release-ready"));
    },
  };
}
