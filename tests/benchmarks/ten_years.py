"""How much ten years of daily play weigh, and how long the page takes to open with them.

python tests/benchmarks/ten_years.py [RUNS]

Each day has the table of the day, another rated game, the five puzzles and five more, of which
three in ten are missed, and four turns kept from reviews. It is imported as a player would.
"""

import random
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))

from playwright.sync_api import sync_playwright

from hosting import Host, find_chromium
from liars_dice import Game
from liars_dice.app.career import rated, tables
from liars_dice.app.career.history import archive
from liars_dice.app.coach.findings import MISTAKES, Mistake
from liars_dice.app.learn.puzzles import stock
from liars_dice.app.learn.puzzles.answers import ANSWERS, Answered
from liars_dice.app.store import game_links, journal
from liars_dice.site.assets import read_tree
from liars_dice.site.building import cached_site
from player import Player, eventually

SPANS = {"a week": 7, "ten years": 3653}
FILLED = """new MutationObserver(() => {
  if (document.getElementById("progress-tile")?.textContent) window.filled ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""


def evenings(days):
    rng, puzzles = (
        random.Random(days),
        [stock.unpacked("classic", line) for line in stock.shelf(stock.DAILY)],
    )
    packed = [game_links.pack(Game.from_record(puzzle["record"])) for puzzle in puzzles]

    def key():
        return f"{rng.getrandbits(40):010x}"

    for back in range(days, 0, -1):
        day, at = str(date.today() - timedelta(back)), int(1000 * (time.time() - back * 86_400))
        yield tables.TABLES.add(tables.TablePlayed(at, day, rng.randint(1, 4), True))
        for n in range(2):
            regret, risk = round(rng.random(), 4), round(rng.uniform(3, 5), 4)
            sums = [4, 17, 2, regret, 4.5833, risk, 5, 4, 2.9375, 2610.4]
            yield rated.RATED.add(rated.RatedGame(at + n, key() + key(), "finished", sums))
        for n in range(4):
            yield MISTAKES.add(Mistake(at + n, key(), rng.choice(packed)))
        for n in range(10):
            solved, run = rng.random() < 0.7, day * (n < 5)
            about = "daily" if run else "practice", solved, "missed-call", rng.randint(800, 1400)
            game = "" if solved else rng.choice(packed)
            yield ANSWERS.add(Answered(at + n, day, key(), *about, run, n % 5, game))


def seconds(step):
    began = time.perf_counter()
    step()
    return time.perf_counter() - began


def main(runs):
    host = Host(read_tree(cached_site(print)))
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser, players = playwright.chromium.launch(executable_path=find_chromium()), {}
        for name, days in SPANS.items():
            file = Path(folder, f"{days}.json")
            file.write_text(archive.export("[]", journal.changed({}, evenings(days))))
            context = browser.new_context(service_workers="block")
            context.set_default_timeout(120_000)
            context.add_init_script(FILLED)
            player = players[name] = Player(context.new_page(), host.url).open("").go("History")
            player.page.get_by_label("Import a file").set_input_files(file)
            player.sees(f"Days running with all five puzzles: {days}", "#notice").go("Play")
            eventually(
                player.page, lambda p=player: p.page.evaluate("localStorage['liars-dice-journal']")
            )
            print(f"{name}: {file.stat().st_size / 1e6:.2f} MB")
        times = {name: {"first screen": [], "Puzzles": [], "You": []} for name in SPANS}
        for _ in range(runs):
            for name, player in players.items():
                player.page.reload()
                player.sees(f"{SPANS[name]} days running", "#day-tile").page.wait_for_timeout(4000)
                times[name]["first screen"].append(player.page.evaluate("filled") / 1000)
                for button, shown in (("Puzzles", "Practice"), ("You", "Your rating")):
                    times[name][button].append(
                        seconds(
                            lambda p=player, b=button, s=shown: (p.go if b == "You" else p.press)(
                                b
                            ).sees(s, "#screen")
                        )
                    )
                    player.go("Play")
                player.page.goto("about:blank")
                player.open("")
    host.stop()
    for screen in times["a week"]:
        week, years = (median(times[name][screen]) for name in SPANS)
        print(
            f"{screen}: {week:.2f} s with a week, {years:.2f} s with ten years: {years / week:.2f}"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 7)
