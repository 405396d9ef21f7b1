"""Each screen at each size, in a wide font and a narrow one that the tests bring with them.

Reaching a screen takes as long as checking it, so the tours also audit each one for accessibility.
"""

import base64
import itertools
from pathlib import Path

import pytest

import busy_states
from auditing import BY_COLOUR, breaches

FAULTS = Path(__file__).with_name("layout_faults.js").read_text()
# 640×400 is a 1280×800 window at 200% zoom.
UPRIGHT = [(320, 568), (360, 640), (390, 844), (768, 1024)]
SIDEWAYS = [(568, 320), (667, 375), (640, 400), (844, 390), (900, 680), (1440, 900)]
PACKAGES = Path(__file__).parents[1] / "tools/node_modules"
FACES = [
    ("wide", 400, "dejavu-fonts-ttf/ttf/DejaVuSans.ttf"),
    ("wide", 700, "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf"),
    ("wide-serif", 400, "dejavu-fonts-ttf/ttf/DejaVuSerif.ttf"),
    ("wide-serif", 700, "dejavu-fonts-ttf/ttf/DejaVuSerif-Bold.ttf"),
    ("narrow", 400, "@fontsource/roboto/files/roboto-latin-400-normal.woff2"),
    ("narrow", 700, "@fontsource/roboto/files/roboto-latin-700-normal.woff2"),
]
FONTS = {"wide": ("wide", "wide-serif"), "narrow": ("narrow", "narrow")}
ADD_FONT = """async ([family, weight, data]) =>
  void document.fonts.add(await new FontFace(family, Uint8Array.fromBase64(data), { weight }).load())"""
USE_FONTS = """(families) =>
  ["--text", "--display"].forEach((name, i) => document.documentElement.style.setProperty(name, families[i]))"""
OWN_FONTS = """["--text", "--display"].forEach((name) => document.documentElement.style.removeProperty(name))"""
AT_THE_TABLE = ("guide", "turn", "hint", "reveal")


def settings(page, fonts=FONTS):
    """Puts the page in each size and font in turn."""
    if not page.evaluate("document.fonts.size"):
        for family, weight, path in FACES:
            data = base64.b64encode((PACKAGES / path).read_bytes()).decode()
            page.evaluate(ADD_FONT, [family, weight, data])
    for number, (width, height) in enumerate(UPRIGHT + SIDEWAYS):
        page.set_viewport_size({"width": width, "height": height})
        # Each change of font restyles the whole page, so a size starts with the one in use.
        for font in sorted(fonts, reverse=number % 2):
            page.evaluate(USE_FONTS, FONTS[font])
            yield f"{width}×{height} {font}"


def faults(page, *, fits, fonts=FONTS):
    found = {setting: page.evaluate(FAULTS, fits)[:4] for setting in settings(page, fonts)}
    return {setting: each for setting, each in found.items() if each}


def back_on_a_phone(page):
    page.evaluate(OWN_FONTS)
    page.set_viewport_size({"width": 390, "height": 844})
    return page


def test_each_screen_holds_six_long_names_and_breaks_no_wcag_in_either_theme(player):
    page, found = player.page, {}
    for screen in player.tour():
        found[screen] = faults(page, fits=screen in AT_THE_TABLE)
        found[screen, "dark"] = breaches(back_on_a_phone(page), "dark", BY_COLOUR)
        found[screen, "light"] = breaches(page)
    assert {where: each for where, each in found.items() if each} == {}


@pytest.mark.parametrize("players", range(2, 7))
def test_each_size_of_table_fits_with_ordinary_names_whole(player, players):
    seats = "seat0=person:Mary%20Jane&seat1=person"
    player.sit(f"seed=tavern&pace=instant&players={players}&rules=ld3&dice=3&palifico=2&{seats}")
    # The second round is palifico, whose badge takes most room in the wide font.
    for fonts in ["narrow"], ["wide"]:
        assert faults(player.page, fits=True, fonts=fonts) == {}
        assert faults(player.press("I’m ").page, fits=True, fonts=fonts) == {}
        while player.wait("turn", "reveal") == "turn":
            player.take_phone().press("Liar" if player.button("Liar").is_enabled() else "Bid")
        assert faults(player.page, fits=True, fonts=fonts) == {}
        player.press("Next round").wait("turn")


def test_each_step_of_the_guided_round_fits(player):
    page, found = player.open().press("Learn in one round").page, {}
    while not found or page.locator("#note").count():
        phase = player.wait("turn", "reveal")
        found[page.inner_text("#note")[:30]] = faults(page, fits=True)
        if phase == "reveal":
            break
        player.press("Liar" if len(found) > 1 else "Bid")
    assert len(found) >= 3 and not any(found.values()), found


def test_liar_and_bid_are_far_apart_and_never_move(visit):
    player = visit(viewport={"width": 320, "height": 568})
    player.open("seed=tavern&rules=ld1&pace=slow").press("Play")
    seen = []
    for step in ("Rolling", "thinking", "Your turn"):
        player.sees(step, "#screen")
        seen.append([player.button(name).bounding_box() for name in ("Liar", "Calza", "Bid")])
    assert seen[0] == seen[1] == seen[2]
    for left, right in itertools.pairwise(seen[0]):
        assert right["x"] - left["x"] - left["width"] >= 24


def test_the_cup_fits_and_breaks_no_wcag(player):
    """With every mark that it can bear, and each thing that a rule adds."""
    found = {}
    for name, fits in player.cup_tour():
        found[name] = faults(player.page, fits=fits)
        found[name, "WCAG"] = breaches(back_on_a_phone(player.page))
    assert {name: each for name, each in found.items() if each} == {}


def test_the_fullest_screens_of_house_rules_fit_and_their_moves_shift_no_call(player):
    page, found, stages = player.open().page, {}, list(busy_states.one_game())
    tightest = [f"{size} wide" for size in ("320×568", "568×320", "667×375", "900×680")]
    for setting in filter(tightest.__contains__, settings(page)):
        for name, drawn, fits in busy_states.screens():
            page.evaluate(busy_states.PAINT, drawn)
            found[name, setting] = page.evaluate(FAULTS, fits)[:3]
        # Spanish is the longest, and Chinese has no font here.
        for name, drawn, fits in busy_states.screens("es") if setting == tightest[0] else ():
            page.evaluate(busy_states.PAINT, drawn)
            found[f"{name} in Spanish", setting] = page.evaluate(FAULTS, fits)[:3]
        places = set()
        for drawn in stages:
            page.evaluate(busy_states.PAINT, drawn)
            boxes = [page.locator(call).bounding_box() for call in ("#liar", "#bid")]
            places.add(tuple(round(box[axis]) for box in boxes for axis in "xy"))
        found["calls", setting] = len(places) > 1 and places
    assert {where: each for where, each in found.items() if each} == {}
    assert {setting for _, setting in found} == set(tightest)


def test_the_fullest_screens_of_house_rules_break_no_wcag(player):
    """It is next to the test above, so that one process reaches these screens for both."""
    page, found = player.open().page, {}
    screens = [each for each in busy_states.screens() if not each[0].startswith("guide")]
    for number, (name, drawn, _fits) in enumerate(screens):
        # The cup makes the page dark, which painting its markup does not.
        dark = number % 2 or drawn[1]["screen"] == "cup"
        page.evaluate(busy_states.PAINT, drawn)
        found[name] = breaches(page, "dark" if dark else "light")
    assert {where: each for where, each in found.items() if each} == {}
