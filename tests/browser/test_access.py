import io
import re
from pathlib import Path

import pytest
from PIL import Image, ImageOps

import busy_states

AXE = Path(__file__).parents[1] / "tools/node_modules/axe-core/axe.min.js"
AUDIT = """async (rules) => {
  // axe would count whatever has scrolled halfway under one of these bars as too small.
  for (const bar of document.querySelectorAll(".dock, #places")) bar.style.position = "static";
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  // axe would pass over the colours of a transparent page.
  const { style } = document.documentElement, { opacity } = style;
  style.opacity = "";
  // It would preload only for rules about media files, and the page has none.
  const { violations } = await axe.run({ runOnly: rules ?? tags, resultTypes: ["violations"], preload: false });
  style.opacity = opacity;
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)}`);
}"""
BY_COLOUR = ["color-contrast", "link-in-text-block"]
"""The rules that a theme can break."""


def test_no_screen_breaks_wcag_in_either_theme(player):
    found = {}
    for screen in player.tour():
        if screen == "home":
            player.page.evaluate(AXE.read_text("utf-8") + ";0")
        for scheme, rules in ("light", None), ("dark", BY_COLOUR):
            player.page.emulate_media(color_scheme=scheme)
            found[screen, scheme] = player.page.evaluate(AUDIT, rules)
    assert {where: faults for where, faults in found.items() if faults} == {}


@pytest.mark.painted
@pytest.mark.parametrize("system", ["dark", "light"])
def test_pips_show_when_the_browser_darkens_the_page(player, system):
    """Under a light system, the darkening ignores the page's request to be left alone."""
    page = player.sit().page
    page.evaluate("document.documentElement.dataset.theme = 'light'")
    page.emulate_media(color_scheme=system)
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    for die in ("#face-6 .die", "#face-1 .die", "p.standing .die"):
        image = Image.open(io.BytesIO(page.locator(die).screenshot())).convert("L")
        darkest, lightest = ImageOps.crop(image, image.width // 6).getextrema()
        assert lightest - darkest > 60, die


def test_a_whole_game_by_keyboard_from_the_accessibility_tree(player):
    page = player.open("seed=tavern&dice=2&pace=instant").page
    session = page.context.new_cdp_session(page)

    def listen():
        """The name of what has focus, and all the text there is to read."""
        nodes = [
            n for n in session.send("Accessibility.getFullAXTree")["nodes"] if not n["ignored"]
        ]
        names = [
            (node.get("name", {}).get("value", ""), node.get("properties", [])) for node in nodes
        ]
        focused = [name for name, facts in names if any(f["name"] == "focused" for f in facts)]
        return focused[-1] if focused else "", "\n".join(name for name, _ in names)

    def activate(name, key="Tab"):
        for _ in range(25):
            if listen()[0].startswith(name):
                return page.keyboard.press("Enter")
            page.keyboard.press(key)
        raise AssertionError(f"{name} cannot be reached")

    # The first "Play" in the order of tabs is a link to this same screen.
    while page.evaluate("document.activeElement.tagName") != "BUTTON":
        page.keyboard.press("Tab")
    activate("Play")
    player.wait("turn", "reveal")
    used = set()
    for _ in range(2000):
        focus, text = listen()
        if focus.startswith("New game"):
            break
        if focus.startswith("Next round"):
            assert re.search("There (is|are) .* (opens?) ", text)
            activate("Next round")
        elif focus.startswith(("Bid", "Liar")) and "\nYour turn" in text:
            assert re.search(r"Your dice: \d", text)
            standing = re.search(r"The bid to beat\n", text) and not focus.startswith("Bid one")
            move = "Liar" if standing and len(used) % 2 else "Bid"
            activate("Liar" if focus.startswith("Liar") else move, "Shift+Tab")
            used.add(move)
    assert re.search("wins? the table", text) and used == {"Bid", "Liar"}


def test_shortcuts_are_listed_and_work_and_can_be_turned_off(player):
    page = player.sit().page
    page.keyboard.press("?")
    player.sees("Pick a face")
    page.keyboard.press("Escape")
    player.wait("turn")
    for key in ("6", "ArrowUp", "b"):
        page.keyboard.press(key)
    player.sees("You bid five sixes", "#log").press("Menu")
    page.get_by_role("switch", name="Single-key").uncheck()
    player.press("Return to the table").wait("turn")
    page.keyboard.press("l")
    assert player.wait("turn", "reveal") == "turn"


def test_the_cup_does_not_break_wcag(player):
    found = {}
    for name, _ in player.cup_tour():
        if not found:
            player.page.evaluate(AXE.read_text("utf-8") + ";0")
        found[name] = player.page.evaluate(AUDIT)
    assert {name: faults for name, faults in found.items() if faults} == {}


def test_no_screen_of_house_rules_breaks_wcag(player):
    page, found = player.open().page, {}
    page.evaluate(AXE.read_text("utf-8") + ";0")
    screens = [each for each in busy_states.screens() if not each[0].startswith("guide")]
    for number, (name, drawn, _fits) in enumerate(screens):
        # The cup makes the page dark, which painting its markup does not.
        dark = number % 2 or drawn[1]["screen"] == "cup"
        page.emulate_media(color_scheme="dark" if dark else "light")
        page.evaluate(busy_states.PAINT, drawn)
        found[name] = page.evaluate(AUDIT)
    assert {where: faults for where, faults in found.items() if faults} == {}


def test_the_audit_finds_faint_text_and_a_nameless_button(player):
    page = player.open().page
    page.evaluate(AXE.read_text("utf-8") + ";0")
    page.evaluate("""() => {
      const words = Object.assign(document.createElement("p"), { textContent: "Hard to read" });
      Object.assign(words.style, { color: "#ddd", background: "#fff" });
      document.querySelector("main").prepend(words, document.createElement("button")); }""")
    broken = {fault.partition(":")[0] for fault in page.evaluate(AUDIT)}
    assert broken >= {"color-contrast", "button-name"}
