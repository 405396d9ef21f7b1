"""The player's progress in real storage: an upgrade, two tabs, and a store that will not write."""

import json

from journals import FIXTURES
from player import Player, eventually

EXPORT = FIXTURES / "profile-1/export.json"
SHOWN = json.loads((FIXTURES / "profile-1/shown.json").read_text("utf-8"))
RATING = SHOWN["ladder"]["#rating-now"][0].partition(" ±")[0]
PUZZLE_RATING = SHOWN["puzzles"]["#practice dd"][0]
WAITING = "Object.keys(localStorage).filter((key) => key.includes('unwritten')).length"
REFUSE_JOURNAL = """const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (record) {
    if (this.name === "pages" && !window.mended) throw new DOMException("", "QuotaExceededError");
    return put.call(this, record); };"""


def test_a_profile_of_version_1_opens_whole_and_then_lives_in_the_journal(visit):
    player = visit(from_file=True).open("")
    page, profile = player.page, json.dumps(json.loads(EXPORT.read_text("utf-8"))["profile"])
    page.evaluate("(text) => localStorage.setItem('liars-dice:profile', text)", profile)
    page.reload()
    player.sees(RATING, "#progress-tile")
    eventually(page, lambda: not page.evaluate(WAITING))
    page.evaluate("localStorage.clear()")
    page.reload()
    player.sees(RATING, "#progress-tile").press("Puzzles").sees(PUZZLE_RATING, "#practice")


def test_an_import_and_typed_code_reach_another_tab(player):
    other = Player(player.open("").page.context.new_page(), player.url).open("workshop")
    player.go("History").page.get_by_label("Import a file").set_input_files(EXPORT)
    player.sees(f"Puzzle rating: {PUZZLE_RATING} (was –).", "#notice").press("Back")
    player.go("Your own bot").page.get_by_label("Code").fill("# mine")
    eventually(other.page, lambda: other.page.input_value("#code") == "# mine")
    other.open("").sees(RATING, "#progress-tile")


def test_an_answer_that_indexeddb_has_not_taken_outlives_a_reload(visit):
    player = visit(script=REFUSE_JOURNAL).open("").press("Puzzles", "Start", "Bid")
    assert player.sees("Right answers").page.evaluate(WAITING) == 1
    player.page.reload()
    player.sees("Today’s five: 1 of 5").sees("Right answers").press("Back").sees("of 1", "#today")
    assert not player.page.locator("#notice").count()
    player.page.evaluate("window.mended = true; dispatchEvent(new Event('pageshow'))")
    eventually(player.page, lambda: not player.page.evaluate(WAITING))


def test_with_no_storage_that_will_write_the_workshop_says_so_until_it_is_saved(visit):
    full = """const set = Storage.prototype.setItem;
      Storage.prototype.setItem = function (...given) {
        if (!window.mended) throw new DOMException("", "QuotaExceededError");
        set.apply(this, given); };"""
    player = visit(script=REFUSE_JOURNAL + full).open("workshop")
    player.page.get_by_label("Code").fill("# one")
    player.sees("your bot is not being saved", "#kept").page.evaluate("window.mended = true")
    player.page.get_by_label("Code").fill("# two")
    player.sees("saved on this device", "#kept").page.reload()
    player.sees("# two", "#code")
