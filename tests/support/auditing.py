"""Has axe look for breaches of WCAG 2.2 AA on the screen that a page shows."""

from pathlib import Path

AXE = Path(__file__).parents[1] / "tools/node_modules/axe-core/axe.min.js"
AUDIT = """async (rules) => {
  // axe would count whatever has scrolled halfway under one of these bars as too small.
  const bars = document.querySelectorAll(".dock, #places");
  for (const bar of bars) bar.style.position = "static";
  // It would pass over the colours of a transparent page.
  const { style } = document.documentElement, { opacity } = style;
  style.opacity = "";
  // It would go through each stroke of the drawings, which are hidden until they are used.
  const drawings = document.querySelector(".sheet > [display=none]"), sheet = drawings?.parentNode;
  drawings?.remove();
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // It preloads only for a rule about audio elements, and the page has none.
  const options = { runOnly: rules ?? tags, resultTypes: ["violations"], preload: false };
  const { violations } = await axe.run(options);
  sheet?.append(drawings);
  style.opacity = opacity;
  for (const bar of bars) bar.style.position = "";
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}"""
BY_COLOUR = ["color-contrast", "link-in-text-block"]
"""The rules that a theme can break."""


def breaches(page, scheme="light", rules=None):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8") + ";0")
    page.emulate_media(color_scheme=scheme)
    return page.evaluate(AUDIT, rules)
