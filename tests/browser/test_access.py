"""Play without sight or a mouse. test_layout.py audits each screen as it measures it."""

import io
import re

import pytest
from PIL import Image, ImageOps

from auditing import breaches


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


def test_the_audit_finds_faint_text_and_a_nameless_button(player):
    page = player.open().page
    page.evaluate("""() => {
      const words = Object.assign(document.createElement("p"), { textContent: "Hard to read" });
      Object.assign(words.style, { color: "#ddd", background: "#fff" });
      document.querySelector("main").prepend(words, document.createElement("button")); }""")
    broken = {fault.partition(":")[0] for fault in breaches(page)}
    assert broken >= {"color-contrast", "button-name"}
