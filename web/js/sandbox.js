// Runs a player's own bot: a third Python, in a worker, in a frame with no origin and no network.
// The bot can post whatever it likes, so what comes back is only ever text for an event of Python's choosing.
import { causeOf } from "./errors.js";
import { workerKit } from "./jobs.js";
import { _ } from "./words.js";

const STARTING_MS = 120_000;
const ANSWER_MS = 10_000;
const LONGEST_ANSWER = 10_000;

/** @param {Load} load @param {Load} loadPacked @param {Send} send */
export function sandbox(load, loadPacked, send) {
  /** The first is under way. @type {{job: Message, then: Message}[]} */
  const asked = [];
  /** @type {{frame: HTMLIFrameElement, port: MessagePort, ready: boolean} | null} */
  let box = null;
  let text = "";
  let watchdog = 0;

  /** @param {"silent" | "died"} trouble @param {string} cause */
  function kill(trouble, cause) {
    clearTimeout(watchdog);
    box?.port.postMessage(null);
    box?.port.close();
    box?.frame.remove();
    box = null;
    for (const { then } of asked.splice(0)) send(then[0], { ...then[1], trouble, text: cause });
  }

  function askFirst() {
    clearTimeout(watchdog);
    if (!asked.length) return;
    text = "";
    box?.port.postMessage(JSON.stringify({ name: "ask", number: 0, job: asked[0].job }));
    watchdog = window.setTimeout(kill, ANSWER_MS, "silent", "");
  }

  /** @param {any} data as worker.js posts it, unless the bot has */
  function hear(data) {
    if ("died" in data) throw new Error(data.died || _("It could not be started."));
    if (box && !box.ready) {
      box.ready = true;
      return askFirst();
    }
    if (!asked.length || !(data.answer?.length < LONGEST_ANSWER)) throw new Error(_("It spoke out of turn."));
    const { event, error } = JSON.parse(data.answer);
    if (error) throw new Error(error);
    if (event) return void (text = JSON.stringify(event[1]));
    const [[{ then }], answer] = [asked.splice(0, 1), text];
    askFirst();
    send(then[0], { ...then[1], text: answer });
  }

  async function start() {
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true });
    const mine = (box = { frame, port: port1, ready: false });
    /** @param {unknown} error */
    const fail = (error) => box === mine && kill("died", causeOf(error));
    watchdog = window.setTimeout(fail, STARTING_MS, _("It could not be started."));
    try {
      const { source, order } = await workerKit(load, loadPacked);
      frame.setAttribute("sandbox", "allow-scripts");
      frame.srcdoc = new TextDecoder().decode(await load("sandbox.html"));
      frame.addEventListener("load", () => frame.contentWindow?.postMessage(source, "*", [port2]), { once: true });
      port1.onmessage = ({ data }) => {
        try {
          if (box === mine) hear(data);
        } catch (error) {
          fail(error);
        }
      };
      port1.postMessage(order);
      if (box === mine) document.body.append(frame);
    } catch (error) {
      fail(error);
    }
  }

  return {
    /** @param {{job: Message, then: Message}} effect */
    AskApart(effect) {
      asked.push(effect);
      if (!box) start();
      else if (box.ready && asked.length === 1) askFirst();
    },
    /** Only `liars-dice play` serves a folder, and only on this machine. @param {{then: Message}} effect */
    async ReadFolder({ then }) {
      const local = ["127.0.0.1", "localhost"].includes(location.hostname);
      const served = local ? fetch("own-bot.json", { cache: "no-store" }).then((answer) => answer.text()) : "";
      send(then[0], { ...then[1], text: await Promise.resolve(served).catch(() => "") });
    },
  };
}
