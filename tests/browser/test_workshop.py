"""A player's own bot, in the real sandbox."""

import re
import subprocess
import sys

import pytest

from liars_dice import Game
from player import Player
from written_bots import LOOPS, RAISES, bot, played_by, the_example

TABLE = "pace=instant&dice=2&workshop"
OPENS_THE_SAVES = bot("from js import indexedDB", "indexedDB.deleteDatabase('liars-dice')")
FORGES_AN_EVENT = bot(
    "import js, json",
    "event = ['set', {'key': 'theme', 'word': 'dark'}]",
    "for answer in ({'event': event}, {}): js.postMessage(js.JSON.parse(json.dumps("
    "{'answer': json.dumps({'name': 'ask', 'number': 0, **answer})})))",
)
# The sandbox's last resort comes at once, when the test says so.
IMPATIENT = """{
  const wait = setTimeout;
  window.setTimeout = (work, ms, ...more) => wait(work, ms === 10000 && window.hurry ? 300 : ms, ...more);
}"""


def last_game(player):
    entry = player.saved(lambda entry: entry["summary"]["winner"] is not None)
    assert "unrated" in entry["marks"]
    return Game.from_record(entry["record"])


@pytest.mark.parametrize("from_file", [False, True])
def test_the_example_plays_a_whole_game(visit, from_file):
    player = visit(from_file=from_file).open(TABLE).press("Seat it").finish()
    assert not player.page.locator("#notice").count()
    assert played_by(last_game(player), 1, the_example())


def test_each_bad_bot_is_stopped_and_nothing_is_lost(visit, host, complaints):
    player = visit(script=IMPATIENT).sit("pace=instant&dice=1&players=2").finish()
    page, kept = player.page, player.saved(lambda entry: entry["summary"]["decided"])
    player.press("Menu", "Your own bot")
    asks_the_host = bot(
        "import js",
        "request = js.XMLHttpRequest.new()",
        f"request.open('GET', '{host.url}leak', False); request.send()",
    )
    cases = [
        (LOOPS, r"stopped after 3 seconds\. Line 4: while True: pass"),
        (RAISES, r"IndexError: tuple index out of range\. Line 5: return hand\[99\]"),
        (OPENS_THE_SAVES, r"SecurityError.* Line 5: indexedDB"),
        (asks_the_host, r"NetworkError.* Line 6: request"),
        (FORGES_AN_EVENT, "could not be read"),
        (bot("sum(range(10**15))"), "stopped answering, and was shut down"),
    ]
    for code, told in cases:
        file = {"name": "bad.py", "mimeType": "text/x-python", "buffer": code.encode()}
        page.get_by_label("Open a file").set_input_files(file)
        player.sees("Your bot is now bad", "#log")
        page.wait_for_function("(code) => document.getElementById('code').value === code", arg=code)
        player.press("Duel").wait("turn", "waiting")
        page.evaluate("(hurry) => window.hurry = hurry", "shut down" in told)
        player.finish().sees(re.compile(told), "#notice").press("Mend it")
    games = [Game.from_record(entry["record"]) for entry in player.stored() if entry != kept]
    assert len(games) == len(cases) and all(played_by(game, 1, "steady") for game in games)
    assert not any("leak" in path for path in host.asked)
    assert page.evaluate("localStorage['liars-dice:theme']") is None
    assert not page.locator("iframe").count()
    complaints[:] = [each for each in complaints if "leak" not in each]


def test_play_serves_a_bot_from_a_folder_which_then_duels_the_rivals(page, site, tmp_path):
    (tmp_path / "mine.py").write_text(bot("import statistics", "return view.legal_actions()[-1]"))
    flags = ["play", "--no-open", "--port", "0", "--site", site, "--bot", "mine:Mine"]
    command = [sys.executable, "-m", "liars_dice.cli", *flags]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as play:
        try:
            url, fragment = re.search(r"http\S+", play.stdout.readline())[0].split("#")
            player = Player(page, url).open(f"dice=1&{fragment}").sees("From your folder")
            player.press("Run the duels").sees(re.compile(r"mine won \d+ of \d0 duels"), "#log")
        finally:
            play.terminate()
