import json

import pytest

from liars_dice import Game
from liars_dice.app.core import events as core
from liars_dice.app.store import game_links
from sitting import TAVERN, Device, Sitting

SHORT = f"{TAVERN}&dice=2"
FULL = "Storage is full, so this game is not being saved."


def test_every_moment_of_a_game_resumes_as_it_was():
    sitting = Sitting(f"{SHORT}&rules=ld1").play()
    while True:
        again = sitting.reload()
        assert again.game == sitting.game and again.text("#table") == sitting.text("#table")
        if sitting.phase == "over":
            break
        sitting.press("Next round" if sitting.phase == "reveal" else "Bid")
        if sitting.table.turn.refusal:
            sitting.press("Liar")


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        ({"record": "liars-dice record 1\n"}, "cut off"),
        ({"format": 2}, "newer"),
        ({"marks": 3}, "marks"),
        ({"marks": [3]}, "marks"),
        ({"format": "1"}, "not a saved game"),
    ],
)
def test_a_damaged_save_is_set_aside_and_never_written(damage, words):
    saved = Sitting().play().entry | damage
    sitting = Sitting("", Device([saved], game=saved["id"]))
    assert sitting.phase == "start" and words in sitting.notice
    assert sitting.device.remembered["game"] == ""
    assert sitting.play().device.games[saved["id"]] == saved
    assert "1 save could not be read" in sitting.go("history").text("#moving")


def test_a_game_that_storage_will_not_give_is_not_said_to_be_gone():
    sitting, unreadable = Sitting().play(), "This browser will not let the game read its storage."
    sitting.device.trouble = "blocked"
    again = sitting.reload()
    assert (again.screen, again.notice) == ("home", unreadable)
    assert (
        Sitting(device=sitting.device).do(core.Resume(sitting.table.save.id)).notice == unreadable
    )
    sitting.device.trouble = None
    assert Sitting(device=sitting.device).game == sitting.game


def test_a_reload_after_storage_was_cleared_says_so():
    sitting = Sitting().play()
    sitting.device.games.clear()
    again = sitting.reload()
    assert (again.screen, again.notice) == (
        "home",
        "That game is no longer in this browser’s storage.",
    )


def finished_while_full():
    sitting = Sitting(SHORT).play()
    sitting.device.trouble = "full"
    sitting.finish()
    assert FULL in sitting.text("#unsaved") and sitting.entry["summary"]["winner"] is None
    return sitting


def test_a_game_that_ends_while_storage_is_full_is_listed_exported_and_saved_later():
    sitting = finished_while_full()
    game, first = sitting.game, sitting.table.save.id
    sitting.press("New game").go("history")
    assert sitting.texts("#games li b") == ["In round 1", sitting.texts("#games li b")[1]]
    assert "In round" not in sitting.texts("#games li b")[1]
    assert game.record() in [entry["record"] for entry in json.loads(sitting.export())["games"]]
    assert sitting.press("Review").text("#stepper h2").endswith(f"of {len(game.moves)}")
    assert sitting.asked("Say", "text").count(FULL) == 1

    for _ in range(6):
        [retry] = sitting.tab.timers
        sitting.tab.timers.clear()
        sitting.loop.receive(retry)
        sitting.settle()
    waits = [ms for ms in sitting.asked("Wait", "ms") if ms]
    assert waits == [2000, 4000, 8000, 16_000, 30_000, 30_000, 30_000]

    sitting.device.trouble = None
    sitting.loop.receive(sitting.tab.timers.pop())
    assert not sitting.settle().all("#unsaved") and not sitting.tab.timers
    assert sitting.device.games[first]["record"] == game.record() and len(sitting.device.games) == 2


def test_a_shared_game_that_cannot_be_saved_says_so():
    device, game = Device(), Sitting(SHORT).play().finish().game
    device.trouble = "full"
    sitting = Sitting(game_links.to_game(game), device)
    assert sitting.screen == "review" and FULL in sitting.text("#unsaved")


def test_with_storage_blocked_an_export_has_the_games_of_this_visit():
    device = Device()
    device.trouble = "blocked"
    sitting = Sitting(SHORT, device).do(core.Export())
    assert "will not let" in sitting.notice and not sitting.asked("Download", "text")
    [entry] = json.loads(sitting.play().export())["games"]
    assert entry["record"] == sitting.game.record() and "only the games of this" in sitting.notice


def test_two_tabs_that_part_keep_both_lines_of_play():
    one = Sitting().play()
    other = Sitting("pace=instant", one.device)
    one.press("Liar")
    assert "another tab" in other.press("Bid").notice
    assert one.entry["record"] == one.game.record() and one.entry["marks"] == []
    assert other.entry["record"] == other.game.record() and other.entry["marks"] == ["replayed"]
    assert one.device.remembered["game"] == other.entry["id"] != one.entry["id"]


def test_two_tabs_on_one_line_of_play_share_one_save():
    one = Sitting().play()
    other = Sitting("pace=instant", one.device)
    one.press("Bid", "Bid")
    other.press("Bid")
    assert Game.from_record(other.entry["record"]) == one.game != other.game
    other.press("Bid", "Next round")
    assert other.entry["record"] == other.game.record()
    assert len(one.device.games) == 1 and not other.notice


def test_a_deal_that_is_stored_already_is_a_replay():
    first = Sitting(SHORT).play().finish()
    again = Sitting(SHORT, first.device).play()
    assert (first.entry["marks"], again.entry["marks"]) == ([], ["replayed"])
    assert "Replay" in again.text("#title")


def test_a_game_whose_dice_were_shown_in_another_tab_stays_a_replay():
    friends = Sitting().play().finish(until=lambda sitting: sitting.phase == "reveal").game
    one = Sitting().play()
    Sitting(game_links.to_game(friends), one.device).press("Show it anyway")
    assert one.entry["marks"] == ["replayed"]
    assert one.press("Bid", "Bid").entry["marks"] == ["replayed"]
    assert one.entry["record"] == one.game.record()
