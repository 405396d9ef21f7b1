"""What was stored while the cup and the odds page shared one table, and what that showed."""

import json
from pathlib import Path

import pytest

from liars_dice.app.friends.cup import events
from sitting import Device, Sitting

STORED = json.loads((Path(__file__).parents[3] / "fixtures/cup/version-1.json").read_text("utf-8"))


def opened(name, fragment="", **changes):
    return Sitting(fragment, Device(**STORED[name]["remembered"] | changes))


def assert_as_it_was(sitting, was):
    shown = [sitting.text(part) for part in ("#title", "#cup-round", "#marks")]
    assert shown == [was["title"], was["round"], was["marks"]]
    if was["hand"]:
        assert sitting.press("Lift").text("#lifted").endswith(str(was["hand"])[1:-1])


@pytest.mark.parametrize("name", STORED)
def test_a_cup_in_mid_game_keeps_its_hand_round_and_rules(name):
    assert_as_it_was(opened(name, "cup").reload(), STORED[name])


@pytest.mark.parametrize("name", STORED)
def test_the_odds_page_keeps_its_counters_and_no_longer_changes_the_cup(name):
    sitting = opened(name).go("odds")
    assert sitting.texts("output") == STORED[name]["odds page"]
    sitting.enter("Rules", "saloon").press("New game")
    assert_as_it_was(sitting.reload().go("cup"), STORED[name])


def test_the_cups_odds_keep_their_counters_and_dice_on_show():
    sitting = opened("track", "cup").press("Odds")
    assert sitting.texts("output") == ["5", "6"] and sitting.button("Take back a shown 4")


def test_its_invitation_changes_nothing_in_mid_game():
    assert_as_it_was(opened("bar", "cup&rules=bar&lives=5&lang=en"), STORED["bar"])
    assert_as_it_was(opened("tally", "cup&rules=classic&lang=en"), STORED["tally"])


def test_a_counter_that_the_odds_page_changed_gives_way_to_the_hand():
    assert_as_it_was(opened("closed", "cup", real=" 5 5 5 5"), STORED["closed"])


def test_on_another_evening_it_is_one_press_away():
    sitting = opened("track")
    sitting.device.clock += 86_400_000
    assert sitting.go("cup").text("#standing") == "6 dice"
    assert_as_it_was(sitting.do(events.Undo()), STORED["track"])
