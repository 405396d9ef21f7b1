"""Looks at every screen in each language, at two widths and in both themes.

    python tests/benchmarks/languages.py FOLDER [--languages es zh] [--only WORD] [--no-axe]

It lists what is clipped, what axe finds and what is still in English, and writes the screenshots
and their contact sheets to FOLDER. Chinese needs a font, such as Debian's fonts-noto-cjk.
"""

import argparse
import itertools
import re
import sys
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from liars_dice.app.career.events import Match
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.play.events import Daily

TESTS = Path(__file__).parents[1]
sys.path[:1] = [str(TESTS / "support"), str(TESTS)]

import busy_states  # noqa: E402
from auditing import breaches  # noqa: E402
from browser.conftest import FRUGAL  # noqa: E402
from browser.test_layout import AT_THE_TABLE, FAULTS  # noqa: E402
from hosting import Host, find_chromium  # noqa: E402
from liars_dice.app.locales.languages import CODES  # noqa: E402
from liars_dice.app.store import game_links  # noqa: E402
from liars_dice.site import translations  # noqa: E402
from liars_dice.site.assets import read_tree  # noqa: E402
from liars_dice.site.building import cached_site  # noqa: E402
from long_names import LONG_NAMES  # noqa: E402
from newcomer import loser, play_out  # noqa: E402
from player import Player  # noqa: E402
from sitting import TAVERN, Device, Sitting  # noqa: E402

SIZES = ((320, 568), (390, 844))
THEMES = ("light", "dark")
SHEET_WIDTH, SHEET_HEIGHT, LABEL = 2000, 1750, 16
TEXTS = """() => [...document.querySelectorAll("body *:not(script, textarea, kbd, code)")]
  .filter((e) => (e.closest("select") ?? e).checkVisibility() && !e.closest("#log, body [lang]"))
  .flatMap((e) => [e.ariaLabel, e.placeholder, ...[...e.childNodes].map((n) => n.wholeText)])
  .filter(Boolean)"""
# axe would count whichever field is halfway under the docked Play as too small.
UNDOCK = "document.querySelector('.dock')?.style.setProperty('position', 'static')"
# The cup is always dark.
ITS_THEME = """document.documentElement.dataset.theme =
  document.body.dataset.screen === "cup" ? "dark" : ""; 0"""
# The first screen ends in the help, which has a screen of its own.
NO_HELP = "document.getElementById('help').hidden = document.body.dataset.screen === 'home'"


def words(texts):
    return set(re.findall(r"[^\W\d_\u2e80-\uffff]{3,}", " ".join(texts).lower()))


def vocabulary(code):
    """The words of a catalogue, less its placeholders."""
    packed = translations.packed(code)
    forms = [packed["words"].values(), *packed["counted"].values()]
    texts = [re.sub(r"\{.*?\}|<.*?>", " ", form) for each in forms for form in each]
    return words(texts)


def progress():
    """Yields (name, tab) for the screens of a player who has a past."""
    past = (TESTS / "fixtures/ladder/profile.json").read_text("utf-8")
    tab = Sitting("pace=instant", Device(profile=past))
    yield "full calendar", tab.go("ladder")
    yield "remembered", tab.go("characters")
    yield "rated end", play_out(tab.do(Match(duel=True)), loser)
    yield "rung lost", play_out(tab.do(Climb(0)), loser)
    while not play_out(tab.do(Climb(0))).button("Next rung"):
        pass
    yield "rung won", tab
    yield "day's end", play_out(Sitting("pace=instant").do(Daily()), loser)


def mishaps():
    """Yields (name, tab) for screens with nothing on them yet, or with a warning."""
    yield "no history", Sitting("").go("history")
    yield "no play yet", Sitting("").go("habits")
    yield "bad link", Sitting("rules=poker&players=9")
    yield "bad import", Sitting("").paste('{"kind": ')
    tab = Sitting().play()
    yield "spoiler", tab.follow(game_links.to_game(tab.game.play(tab.game.legal_actions()[0])))
    tab = Sitting()
    tab.device.trouble = "full"
    yield "storage full", tab.play()
    yield "storage full at the end", play_out(tab, loser)
    tab = Sitting(f"{TAVERN}&bots=expert")
    tab.tab.worker_error = "…"
    yield "no expert", tab.play()
    yield "pass and play", Sitting(f"{TAVERN}&seat1=person&players=2").play()


class Survey:
    def __init__(self, page, options):
        self.page, self.options, self.faults, self.looks = page, options, 0, 0
        self.known = {code: vocabulary(code) for code in options.languages if code != "en"}
        self.shots = {}

    def report(self, where, faults):
        self.faults += len(faults)
        if faults:
            print(f"{where}: {'; '.join(faults[:5])}", flush=True)

    def strays(self, code):
        odd, names = words(self.page.evaluate(TEXTS)) - self.known[code], words(LONG_NAMES)
        return {word for word in odd if not any(name.startswith(word) for name in names)}

    def look(self, name, code, fits):
        page = self.page
        page.evaluate(UNDOCK)
        page.evaluate(NO_HELP)
        if code != "en" and (odd := self.strays(code)):
            print(f"{name}, {code}: not from the catalogue: {' '.join(sorted(odd)[:12])}")
        for (width, height), theme in itertools.product(SIZES, THEMES):
            where = f"{name}, {code} {width} {theme}"
            page.set_viewport_size({"width": width, "height": height})
            page.emulate_media(color_scheme=theme)
            if theme == THEMES[0]:
                self.report(where, page.evaluate(FAULTS, fits))
            # Contrast depends on the theme and the size of targets on the width, so two runs do.
            if not self.options.no_axe and (width == SIZES[0][0]) == (theme == THEMES[0]):
                self.report(where, breaches(page, theme))
            path = self.options.folder / "screens" / (re.sub(r"\W+", "-", where) + ".png")
            page.evaluate("scrollTo(0, 0)")
            page.screenshot(path=path, full_page=True)
            self.shots.setdefault(f"{code}-{width}-{theme}", []).append((name, path))
            self.looks += 1
        page.evaluate("document.getElementById('help').hidden = false")

    def wanted(self, name):
        return re.search(self.options.only, name)

    def live(self, player, name, fits):
        if self.wanted(name):
            for code in self.options.languages:
                player.speak(code)
                self.look(name, code, fits)
            player.speak("en")

    def painted(self, player):
        more = itertools.chain(progress(), mishaps())
        found = {each[0]: each for each in busy_states.screens_in(self.options.languages, more)}
        for code in self.options.languages:
            player.speak(code)
            for name, drawn, fits in found.values():
                if self.wanted(f"busy {name}"):
                    self.page.evaluate(busy_states.PAINT, drawn[code])
                    self.page.evaluate(ITS_THEME)
                    self.look(f"busy {name}", code, fits)


def contact_sheets(folder, title, shots):
    """Screens run down each column, and a long one goes on in the next."""
    sheets, x, y = [], SHEET_WIDTH, 0
    for name, path in shots:
        whole = Image.open(path)
        room = SHEET_HEIGHT - LABEL
        for top in range(0, whole.height, room):
            piece = whole.crop((0, top, whole.width, min(top + room, whole.height)))
            if y + LABEL + piece.height > SHEET_HEIGHT:
                x, y = x + piece.width + 8, 0
            if x + piece.width > SHEET_WIDTH:
                sheets.append(Image.new("RGB", (SHEET_WIDTH, SHEET_HEIGHT), "white"))
                x, y = 0, 0
            ImageDraw.Draw(sheets[-1]).text((x, y + 2), name, fill="black")
            sheets[-1].paste(piece, (x, y + LABEL))
            y += LABEL + piece.height
    for number, sheet in enumerate(sheets, 1):
        sheet.save(folder / f"{title}-{number}.png")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--languages", nargs="+", choices=CODES, default=CODES)
    parser.add_argument("--only", default="", help="a pattern for the names of the screens")
    parser.add_argument("--no-axe", action="store_true")
    options = parser.parse_args()
    if any(options.folder.glob("*")):
        parser.error(f"{options.folder} holds other files. Name a new or empty folder.")
    host = Host(read_tree(cached_site(print)))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=FRUGAL)
        page = browser.new_page(reduced_motion="reduce")
        page.set_default_timeout(60_000)
        player, survey = Player(page, host.url), Survey(page, options)
        survey.live(player.open(""), "first visit", False)
        player.go("You")
        page.wait_for_selector("#ladder-page")
        survey.live(player, "ladder", False)
        player.press("The characters")
        survey.live(player, "characters", False)
        for name in player.tour():
            survey.live(player, name, name in AT_THE_TABLE)
        for name, fits in player.cup_tour():
            survey.live(player, f"cup {name}", fits)
        survey.painted(player)
        host.cut_off = "python.wasm"
        for code in options.languages if survey.wanted("failed start") else ():
            survey.page = browser.new_page()
            Player(survey.page, host.url).open(f"lang={code}")
            survey.look("failed start", code, False)
    host.stop()
    for title, shots in survey.shots.items():
        contact_sheets(options.folder, title, shots)
    print(f"{survey.looks} screenshots, {survey.faults} faults")
    sys.exit(bool(survey.faults))


if __name__ == "__main__":
    main()
