// A second tap lands on whatever has taken the first one's place. A control with data-guarded (and an id)
// shows dice or gives them up, so it lets that tap go by, however late it comes.

export function guardSecondTaps() {
  /** The control that was pressed last, and where it was. @type {{id: string, box: DOMRect} | null} */
  let last = null;
  let stray = false;
  addEventListener(
    "pointerdown",
    (event) => {
      const { clientX: x, clientY: y } = event;
      const control = /** @type {Element} */ (event.target).closest("[data-on]");
      const box = control?.id === last?.id ? null : last?.box;
      const sameSpot = box && box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
      stray = Boolean(sameSpot && control?.matches("[data-guarded]"));
      last = control && { id: control.id, box: control.getBoundingClientRect() };
      if (stray) event.stopPropagation();
    },
    true,
  );
  addEventListener("keydown", () => (last = null), true);
  // A click with no detail comes from a key, and not from that tap.
  addEventListener("click", (event) => stray && event.detail > 0 && event.stopPropagation(), true);
}
