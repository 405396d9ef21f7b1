// Keeps the browser's history in step with the screen, so that Back and reload find it as it was.

/** How long a screen that is still filling may take to grow down to where its reader was. */
const FILLING_MS = 10_000;

/** @param {() => void} change Safari throws past 100 changes in a few seconds; the screen still changes. */
function tolerantly(change) {
  try {
    change();
  } catch {}
}

/** What Python left in this entry of the history, if it left anything. */
function placeNow() {
  const { depth, scroll, ...place } = history.state ?? {};
  return place.screen ? place : null;
}

/** @param {Send} send */
export function places(send) {
  let goal = { top: 0, until: 0 };
  const seek = () => performance.now() < goal.until && scrollTo(0, goal.top);
  const noteScroll = () => placeNow() && tolerantly(() => history.replaceState({ ...history.state, scroll: scrollY }, ""));
  /** @param {number} top */
  function scrollBack(top) {
    goal = { top, until: top ? performance.now() + FILLING_MS : 0 };
    seek();
  }

  // Asking how far the page has scrolled lays it out, which is wasted on a screen that is about to go.
  let hasScrolled = scrollY > 0;
  addEventListener("scroll", () => (hasScrolled = true), { once: true });
  history.scrollRestoration = "manual";
  new ResizeObserver(seek).observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "click"]) addEventListener(type, () => (goal.until = 0), true);
  // Not every browser tells of the end of a scroll, and none keeps a change made as the page goes.
  for (const type of ["scrollend", "beforeunload"]) addEventListener(type, () => performance.now() < goal.until || noteScroll());
  addEventListener("popstate", ({ state }) => {
    const place = placeNow();
    if (place) send("returned", { place });
    else send("linked", { fragment: location.hash.slice(1) });
    scrollBack(state?.scroll ?? 0);
  });
  scrollBack(history.state?.scroll ?? 0);

  return {
    place: placeNow(),
    /** @param {{place: object, fragment: string, push: boolean}} effect */
    Place({ place, fragment, push }) {
      const address = location.href.split("#")[0] + (fragment && `#${fragment}`);
      const { depth = 0, scroll = 0 } = history.state ?? {};
      if (push) {
        goal.until = 0;
        if (hasScrolled) noteScroll();
        tolerantly(() => history.pushState({ ...place, depth: depth + 1 }, "", address));
      } else {
        tolerantly(() => history.replaceState({ ...place, depth, scroll }, "", address));
      }
    },
    /** @param {{otherwise: string}} effect */
    GoBack({ otherwise }) {
      if (history.state?.depth > 0) history.back();
      else send("returned", { place: { screen: otherwise } });
    },
  };
}
