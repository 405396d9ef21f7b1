"""The page's speed and memory: python tests/benchmarks/page.py [PART ...]

Run it on an idle machine. docs/measurements.md explains each figure.
"""

import gzip
import hashlib
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "support"))


from hosting import PREFIX, Host, find_chromium
from liars_dice.app.store import game_links, saves
from liars_dice.site import assets, vendor
from liars_dice.site.building import cached_site
from player import TAVERN, Player, eventually, find_game

STARTS = 11
STOCK = """<!doctype html><script type="module" src="core/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs", "packages": ["numpy"], "packages_cache": "never"}'>
import numpy
from pyscript import document
document.body.dataset.phase = "turn"
</script><body>"""
TIME_TO_TURN = """window.ready = new Promise((done) => {
  new MutationObserver(() => document.body?.dataset.phase === "turn" && done(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-phase"] });
  addEventListener("DOMContentLoaded", () => document.querySelector("[data-on=play]")?.click());
});"""
HAS_SNAPSHOT = """caches.open(`liars-dice-snapshot:${location.pathname}`)
  .then((cache) => cache.keys()).then((keys) => keys.length)"""
# Plays `games` games, pressing as a player would, and gives the longest gap in a 4 ms heartbeat.
AUTOPLAY = """async (games) => {
  const at = (id) => document.getElementById(id);
  let longest = 0, last = performance.now(), turns = 0;
  while (true) {
    await new Promise((done) => setTimeout(done, 4));
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    const { phase } = document.body.dataset;
    if (phase === "over" && --games === 0) return longest;
    if (phase === "start" && turns++) document.querySelector("[data-on=play]").click();
    else if (phase === "start") dispatchEvent(new Event("pointerdown"));
    if (phase === "over") at("new-game").click();
    if (phase === "reveal") (at("to-end") ?? at("next"))?.click();
    if (phase === "turn") {
      const usable = ["bid", "liar"].filter((id) => at(id).ariaDisabled === "false");
      at(usable.at(++turns % 3 ? 0 : -1)).click();
    }
  }
}"""
# A frame's work is the timers that ran since the last one, and then its own style, layout and paint.
REVEAL_FRAMES = """window.work = []; window.gaps = []; window.reveals = 0;
  const wait = setTimeout, painted = new MessageChannel();
  let busy = 0, began = 0, was = "";
  setTimeout = (act, ms, ...rest) => wait(() => {
    const from = performance.now();
    act(...rest);
    busy += performance.now() - from;
  }, ms);
  painted.port1.onmessage = ({ data }) => work.push(data + performance.now() - began);
  requestAnimationFrame(function frame() {
    const stage = document.getElementById("table")?.dataset.stage, last = began;
    began = performance.now();
    if (stage === "verdict" && was !== stage) reveals++;
    if (stage === "counting" || stage === "verdict") {
      gaps.push(began - last);
      painted.port2.postMessage(busy);
    }
    [was, busy] = [stage, 0];
    requestAnimationFrame(frame);
  });"""
THROWS = """
import time
from liars_dice.lab.running import run
began = time.perf_counter()
for _ in run("faces", size=50_000): pass
rate = 50_000 / (time.perf_counter() - began)
rate"""


def p95(values):
    return (
        f"{statistics.quantiles(values, n=20)[-1]:.1f} ms at the 95th percentile of {len(values)}"
    )


def stock_files():
    modules = vendor.node_packages(assets.WEB) / "node_modules"
    files = {"index.html": STOCK.encode()}
    for prefix, folder in (("core", "@pyscript/core/dist"), ("pyodide", "pyodide")):
        files |= {f"{prefix}/{n}": data for n, data in assets.read_tree(modules / folder).items()}
    lock = json.loads(files["pyodide/pyodide-lock.json"])
    for wheel in (*vendor.wheels(assets.WEB), *vendor.wheels(Path(__file__).with_name("stock"))):
        name, version = wheel.name.split("-")[:2]
        data = files[f"pyodide/{wheel.name}"] = wheel.read_bytes()
        digest = hashlib.sha256(data).hexdigest()
        lock["packages"][name] |= {"file_name": wheel.name, "version": version, "sha256": digest}
    return files | {"pyodide/pyodide-lock.json": json.dumps(lock).encode()}


class Bench:
    def __init__(self, browser):
        self.browser, self.site = browser, cached_site(print)
        self.host = Host(assets.read_tree(self.site))

    def player(self, script="", **options):
        for context in self.browser.contexts:
            context.close()
        options = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2, **options}
        context = self.browser.new_context(service_workers="block", **options)
        context.add_init_script(script)
        return Player(context.new_page(), self.host.url)

    def _returns(self):
        """Yields each one's time. Each is a new tab, of a profile on disk that has played here."""
        host = Host(self.host.files)
        with tempfile.TemporaryDirectory() as profile:
            context = self.browser.browser_type.launch_persistent_context(
                profile, executable_path=find_chromium(), viewport={"width": 390, "height": 844}
            )
            context.add_init_script(TIME_TO_TURN)
            for visit in range(STARTS + 1):
                page = context.new_page()
                page.goto(f"{host.url}#{TAVERN}")
                taken = page.evaluate("ready")
                assert page.evaluate("liarsInterpreter.restored") == bool(visit)
                eventually(page, lambda page=page: page.evaluate(HAS_SNAPSHOT))
                # The next visit deals a game too, and does not take this one up.
                page.evaluate("localStorage.removeItem('liars-dice:game')")
                page.wait_for_timeout(1000)
                page.close()
                if visit:
                    yield taken
            context.close()

    def start(self):
        stock = Host(stock_files())
        single = (self.site / "liars-dice.html").as_uri()
        urls = {"stock": stock.url, "hosted": self.host.url, "single file": single}
        times = {name: [] for name in (*urls, "return visit")}
        self.host.asked.clear()
        # They take turns, since the machine's speed drifts.
        for taken in self._returns():
            times["return visit"].append(taken)
            for name, url in urls.items():
                page = self.player(TIME_TO_TURN, device_scale_factor=1).page
                page.goto(f"{url}#{TAVERN}")
                times[name].append(page.evaluate("ready"))
            page.context.close()
        asked = {*self.host.asked}
        for name, taken in times.items():
            ratio = statistics.median(taken) / statistics.median(times["stock"])
            print(f"start, {name}: median {statistics.median(taken):.0f} ms, {ratio:.3f}× stock")
        sent = [self.host.files[p.removeprefix(PREFIX) or "index.html"] for p in asked]
        first_turn = sum(min(len(data), len(gzip.compress(data))) for data in sent)
        print(f"bytes before the first turn, gzipped: {first_turn:,}")
        for name in ("index.html", "liars-dice.html"):
            print(f"{name}: {len(self.host.files[name]):,} bytes")

    def presses(self):
        page = self.player().sit(f"{TAVERN}&players=6&rules=ld3").page
        times = page.evaluate("""async () => {
          const times = [];
          for (let n = 0; n < 300; n++) {
            await new Promise((done) => setTimeout(done, 25));
            const began = performance.now();
            document.getElementById(n % 3 ? "more" : `face-${(n / 3) % 6 + 1}`).click();
            document.getElementById("composed-odds").getBoundingClientRect();
            times.push(performance.now() - began);
          }
          return times;
        }""")
        print("a press to the updated odds:", p95(times))

    def stalls(self):
        for table in ("pace=fast&dice=2&bots=matched", "pace=instant&players=6&bots=expert"):
            longest = []
            for seed in range(10):
                page = self.player().open(f"seed={seed}&{table}").page
                # A press that comes sooner is part of the start, which has its own figure.
                page.wait_for_timeout(1000)
                longest.append(round(page.evaluate(AUTOPLAY, 1)))
            print(f"longest stall in each of ten games, {table}: {sorted(longest)} ms")

    def frames(self):
        timed = """window.times = []; const request = requestAnimationFrame;
          requestAnimationFrame = (draw) => request(() => {
            const began = performance.now();
            draw();
            // Reading a pixel makes the browser paint now what it would have put off.
            document.getElementById("felt")?.getContext("2d").getImageData(0, 0, 1, 1);
            times.push(performance.now() - began);
          });"""
        for width, height, ratio in ((390, 844, 3), (1440, 900, 2)):
            size = {"width": width, "height": height}
            page = self.player(timed, viewport=size, device_scale_factor=ratio).open("dice=6").page
            page.evaluate("""async () => {
              for (let n = 0; n < 8; n++) {
                document.querySelector("[data-on=play]").click();
                await new Promise((done) => setTimeout(done, 1300));
              }
            }""")
            print(
                f"a frame of six dice at {width}×{height}, {ratio}×:", p95(page.evaluate("times"))
            )

    def reveal(self):
        for width, height, ratio in ((390, 844, 3), (1440, 900, 2)):
            size = {"width": width, "height": height}
            player = self.player(REVEAL_FRAMES, viewport=size, device_scale_factor=ratio)
            page = player.sit("seed=tavern&players=6&dice=3").page
            while page.evaluate("reveals") < 6:
                if player.wait("turn", "reveal") == "turn":
                    player.press("Liar" if player.button("Liar").is_enabled() else "Bid")
                else:
                    # The lost die is still in the air.
                    page.wait_for_timeout(1200)
                    player.press("Next round")
            work, gaps = page.evaluate("[work, gaps]")
            late = sum(gap > 25 for gap in gaps) / len(gaps)
            print(f"a reveal's frame at {width}×{height}, {ratio}×: {p95(work)}; {late:.1%} late")

    def memory(self):
        page = self.player().open("pace=instant").page
        session = page.context.new_cdp_session(page)
        totals = []
        for games in (5, 45):
            page.evaluate(AUTOPLAY, games)
            session.send("HeapProfiler.collectGarbage")
            script = session.send("Runtime.getHeapUsage")["usedSize"]
            python = page.evaluate("liarsInterpreter.loadPyodide()._module.HEAP8.length")
            nodes = session.send("Memory.getDOMCounters")["nodes"]
            totals.append(script + python)
            print(
                f"memory: JavaScript {script / 1e6:.1f} MB, Python {python / 1e6:.1f} MB, {nodes} nodes"
            )
        print(f"memory after 50 games against 5: {totals[1] / totals[0] - 1:+.1%}")

    def expert(self):
        timed = """window.times = []; const post = Worker.prototype.postMessage; let began = 0;
          Worker.prototype.postMessage = function (data, ...rest) {
            if (typeof data === "string") began = performance.now();
            else this.addEventListener("message", ({ data }) => {
              if (data.ready) began = 0;
              if (began && data.answer?.includes("play.moved")) times.push(performance.now() - began);
            });
            post.call(this, data, ...rest);
          };"""
        page = self.player(timed).open("seed=tavern&pace=instant&players=6&bots=expert").page
        page.evaluate(AUTOPLAY, 2)
        print("an expert's move at six seats, there and back:", p95(page.evaluate("times")))

    def _worker(self):
        player = self.player().open()
        with player.page.expect_worker() as started:
            player.go("Are the dice fair?").press("Run it yourself").sees("Measured here: ")
        return player, started.value

    def review(self):
        _, game = find_game(
            "rules=ld3&bots=bold", lambda game: (game.round, game.winner) == (20, 0)
        )
        first, last = self._worker()[0].page.evaluate(
            """(link) => new Promise((done) => {
              const began = performance.now();
              let first = 0;
              new MutationObserver(() => {
                if (document.querySelector("#stepper table")) first ||= performance.now() - began;
                if (document.querySelector("#verdict .lines")) done([first, performance.now() - began]);
              }).observe(document.body, { subtree: true, childList: true });
              location.hash = link;
            })""",
            game_links.to_game(game),
        )
        decisions = sum(seat == 0 for seat, _ in game.moves)
        print(
            f"a review of 20 rounds, {decisions} decisions: first {first:.0f} ms, all {last:.0f} ms"
        )

    def puzzles(self):
        player, times = self._worker()[0], []
        timed = """(button) => new Promise((done) => {
          const began = performance.now();
          new MutationObserver(() => document.querySelector("#answering") && done(performance.now() - began))
            .observe(document.body, { subtree: true, childList: true });
          button.click();
        })"""
        player.press("Back").go("Play").press("Puzzles")
        for name in ("Practise", *["Next puzzle"] * 9):
            times.append(player.button(name).evaluate(timed))
            # A quick player's time over one puzzle, in which the next is sought.
            player.page.wait_for_timeout(5000)
            player.press("Liar")
        print(
            f"a puzzle: the first, asked for at once, {times[0]:.0f} ms; "
            f"nine more, median {statistics.median(times[1:]):.0f} ms, worst {max(times[1:]):.0f} ms"
        )

    def board(self):
        player = self._worker()[0]
        player.open("board=14426.5-5-5-5.1:5x4-2:6x2-3:7x4.wild.0.0.0&rules=classic")
        player.sees("Fours count", "#advice").page.wait_for_timeout(3000)
        timed = """(button) => new Promise((done) => {
          const began = performance.now();
          let answered = 0;
          button.click();
          new MutationObserver(() => {
            if (document.getElementById("advice")) answered ||= performance.now() - began;
            if (document.querySelectorAll("#chart li").length === 6) done([answered, performance.now() - began]);
          }).observe(document.body, { subtree: true, childList: true });
        })"""
        presses = ["One more"] * 3 + ["One fewer"] * 3
        answers, charts = zip(
            *(player.button(name).evaluate(timed) for name in presses * 3), strict=True
        )
        print(
            f"the board, worst of {len(answers)}: an answer {max(answers):.0f} ms, a whole chart {max(charts):.0f} ms"
        )

    def throws(self):
        _, worker = self._worker()
        here, there = [], []
        for _ in range(3):
            exec(THROWS, scope := {})
            here.append(scope["rate"])
            there.append(worker.evaluate("(code) => pyodide.runPython(code)", THROWS))
        here, there = statistics.median(here), statistics.median(there)
        print(f"throws a second: CPython {here:,.0f}, the page {there:,.0f}, or {there / here:.0%}")

    def history(self):
        entry = saves.entry(saves.Save(find_game("", bool)[1], "", "2026-01-01"))
        player = self.player().open().go("History").sees("No games yet").press("Back")
        entries = [entry | {"id": str(n), "updated": n} for n in range(5000)]
        player.stored(put=json.loads(json.dumps(entries)))
        began = time.perf_counter()
        player.go("History").page.wait_for_selector("#games")
        print(f"History opens on 5,000 games in {time.perf_counter() - began:.2f} s")


PARTS = [name for name in vars(Bench) if name != "player" and not name.startswith("_")]

if __name__ == "__main__":
    with sync_playwright() as playwright:
        bench = Bench(playwright.chromium.launch(executable_path=find_chromium()))
        print("Chromium", bench.browser.version)
        for part in sys.argv[1:] or PARTS:
            getattr(bench, part)()
