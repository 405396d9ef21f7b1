// What a player would see as broken in the layout. `fits`: the screen must need no scrolling.
(fits) => {
  const faults = [];
  const root = document.documentElement;
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => element.id || `${element.getAttribute("class") ?? element.tagName} ${element.textContent.slice(0, 12)}`;
  if (root.scrollWidth > innerWidth) faults.push("scrolls sideways");
  if (fits && root.scrollHeight > innerHeight) faults.push(`scrolls by ${root.scrollHeight - innerHeight}`);

  for (const target of shown("button, select, summary, input:not(.unseen), a.button")) {
    const { width, height, left, right } = box(target.closest(".switch") ?? target);
    if (Math.min(width, height) < 43.9) faults.push(`small: ${name(target)}`);
    if (left < 0 || right > innerWidth) faults.push(`off screen: ${name(target)}`);
  }
  for (const holder of shown("button:not(.unseen), .card, .controls, .centre, .note, .score, .badge, .heat td, #title, .switch span")) {
    if (holder.scrollWidth > holder.clientWidth + 1) faults.push(`overflows: ${name(holder)}`);
  }
  for (const holder of shown(".face, .composed")) {
    if (holder.scrollHeight > holder.clientHeight + 2) faults.push(`too tall: ${name(holder)}`);
  }
  for (const line of shown(".leads [id]")) {
    const title = new Range();
    title.selectNode(line.previousElementSibling.firstChild);
    if (box(title).bottom > box(line).top + 2) faults.push(`overlap: ${name(line)}`);
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const list of shown("select")) {
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(list);
    pen.font = font;
    const room = list.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const chosen = list.selectedOptions[0]?.text ?? "";
    if (whiteSpace !== "normal" && pen.measureText(chosen).width > room) faults.push(`cut short: ${chosen}`);
  }
  for (const plate of shown(".name, .reading th bdi")) {
    const size = parseFloat(getComputedStyle(plate).fontSize);
    const cut = plate.scrollWidth > plate.clientWidth || plate.scrollHeight > plate.clientHeight + size / 2;
    // An ordinary name is whole, and a long one shows about six letters.
    if (cut && (plate.textContent.length <= 9 || plate.clientWidth < 4.6 * size)) faults.push(`cut short: ${name(plate)}`);
  }
  for (const text of document.querySelectorAll("body *:not(.unseen, option)")) {
    if (![...text.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\d]/u.test(node.data))) continue;
    if (!text.checkVisibility()) continue;
    const size = parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM?.().a ?? 1);
    if (size < 10.95) faults.push(`${size.toFixed(1)} px: ${name(text)}`);
  }
  for (const words of shown("#notice p")) {
    if (box(words).width < 180) faults.push(`squeezed: ${name(words)}`);
  }
  for (const notice of shown("[data-screen=table] #notice")) {
    if (shown(".seats .figure").some((face) => box(face).top < box(notice).bottom - 1)) faults.push("the notice covers the seats");
  }
  for (const label of shown(".chart text")) {
    const [a, frame] = [box(label), box(label.ownerSVGElement)];
    if (a.left < frame.left - 1 || a.right > frame.right + 1) faults.push(`clipped: ${name(label)}`);
  }
  const afloat = (element) => getComputedStyle(element).position === "fixed";
  for (const note of shown(".note").filter(afloat)) {
    if (box(note).bottom > box(document.querySelector(".controls > *")).top + 1) faults.push("the note covers the controls");
  }
  for (const felt of shown(".felt")) {
    const parts = shown(".figure, .plate, .said, .centre > p, .trail, .note, .hand, #peek, .badge, .dice, .change, .talk, .shout")
      .filter((part) => felt.contains(part) && box(part).width && box(part).height && !afloat(part));
    const rim = box(felt);
    const boxes = new Map(parts.map((part) => [part, box(part)]));
    parts.forEach((part, i) => {
      const a = boxes.get(part);
      if (a.left < rim.left || a.right > rim.right || a.top < rim.top || a.bottom > rim.bottom) {
        faults.push(`clipped: ${name(part)}`);
      }
      for (const other of parts.slice(i + 1)) {
        // The call is meant to land on top, and what it cost sits on the edge of a face.
        if (part.contains(other) || [part, other].some((each) => each.matches(".shout"))) continue;
        const b = boxes.get(other);
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (across > 1 && down > 1) faults.push(`overlap: ${name(part)} / ${name(other)}`);
      }
    });
  }
  return faults;
}
