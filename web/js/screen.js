// Writes Python's markup to the document, keeping focus, scroll and the canvas as they are.
import morphdom from "morphdom";
import { stayAwake } from "./awake.js";

const KEPT_ANNOUNCEMENTS = 40;

/** @param {Element} from @param {Element} to */
function shouldUpdate(from, to) {
  if (from instanceof HTMLCanvasElement || from.isEqualNode(to)) return false;
  if (from instanceof HTMLDetailsElement) to.toggleAttribute("open", from.open);
  return true;
}

/** @param {string} id @param {string} html */
export function paint(id, html) {
  const region = /** @type {HTMLElement} */ (document.getElementById(id));
  const draft = region.cloneNode(false);
  /** @type {HTMLElement} */ (draft).innerHTML = html;
  morphdom(region, draft, { childrenOnly: true, onBeforeElUpdated: shouldUpdate });
}

export const screen = {
  /** @param {{title: string, theme: string, marks: Record<string, string>}} effect */
  Mark({ title, theme, marks }) {
    const moved = marks.screen !== document.body.dataset.screen;
    Object.assign(document.body.dataset, marks);
    for (const link of document.querySelectorAll("#places a")) {
      if (link.matches(`[data-place="${marks.place}"]`)) link.setAttribute("aria-current", "page");
      else link.removeAttribute("aria-current");
    }
    document.documentElement.dataset.theme = theme;
    document.title = title;
    stayAwake(marks.awake === "on");
    // Last, since it lays the page out.
    if (moved) scrollTo(0, 0);
  },
  /** @param {{id: string}} effect */
  Focus({ id }) {
    const target = document.getElementById(id);
    if (target === document.activeElement) target?.scrollIntoView({ block: "nearest" });
    else target?.focus();
  },
  /** Lays markup out unseen, so that its fonts and styles are ready. @param {{html: string}} effect */
  Rehearse({ html }) {
    const stand = Object.assign(document.createElement("div"), { innerHTML: html });
    document.body.append(stand);
    stand.getBoundingClientRect();
    stand.remove();
  },
  /** What was announced during a peek leaves the document with the hand. */
  Unsay() {
    document.getElementById("log")?.replaceChildren();
  },
  /** @param {{text: string}} effect */
  Say({ text }) {
    const log = /** @type {HTMLElement} */ (document.getElementById("log"));
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (log.childElementCount > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  },
};
