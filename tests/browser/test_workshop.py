"""A player's own bot, in the real sandbox."""

import json
import re

from liars_dice import Game
from liars_dice.app.workshop import example
from liars_dice.site.folder_bot import gather
from written_bots import LOOPS, RAISES, bot, played_by, the_example

TABLE = "pace=instant&players=2&dice=1"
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


def plays_as_the_example(player):
    player.press("Seat it").finish()
    entry = player.saved(lambda entry: entry["summary"]["winner"] is not None)
    assert "unrated" in entry["marks"] and not player.page.locator("#notice").count()
    assert played_by(Game.from_record(entry["record"]), 1, the_example())
    return entry


def test_the_example_plays_a_whole_game_from_the_single_file(visit):
    plays_as_the_example(visit(from_file=True).open(f"{TABLE}&dice=2&workshop"))


def test_hosted_the_example_plays_and_then_each_bad_bot_is_stopped_and_nothing_is_lost(
    visit, host, complaints, tmp_path
):
    """One test, since starting the sandbox is most of the cost. The example comes by its folder."""
    (tmp_path / "mine.py").write_text(f"import statistics\n{example.CODE}")
    host.files["own-bot.json"] = json.dumps({"bot": gather("mine:bot", tmp_path)}).encode()
    player = visit(script=IMPATIENT).open(f"{TABLE}&workshop=folder").sees("From your folder")
    page, kept = player.page, plays_as_the_example(player)
    player.go("Your own bot").press("Run the duels").sees("mine won", "#tally").press("Stop")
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
        page.wait_for_function(
            "(code) => document.getElementById('code')?.value === code", arg=code
        )
        player.press("Duel").wait("turn", "waiting")
        page.evaluate("(hurry) => window.hurry = hurry", "shut down" in told)
        player.finish().sees(re.compile(told), "#notice").press("Mend it")
    games = [Game.from_record(entry["record"]) for entry in player.stored() if entry != kept]
    assert len(games) == len(cases) and all(played_by(game, 1, "steady") for game in games)
    assert not any("leak" in path for path in host.asked)
    assert page.evaluate("localStorage['liars-dice:theme']") is None
    assert not page.locator("iframe").count()
    complaints[:] = [each for each in complaints if "leak" not in each]
