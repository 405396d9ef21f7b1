"""Back and reload."""

import pytest

from liars_dice import Game, Rules
from liars_dice.app.core import events as core
from liars_dice.app.floor_plan import SCREEN_KEYS
from liars_dice.app.store import game_links, saves
from sitting import TAVERN, Device, Sitting


def finished(seed="tavern"):
    return Sitting(f"seed={seed}&pace=instant&dice=1&players=3").play().finish()


def test_back_from_a_review_finds_the_same_page_of_history():
    game = finished().game
    device = Device(saves.entry(saves.Save(game, str(n), "", updated=n)) for n in range(40))
    sitting = Sitting("", device).go("history").press("Older", "Review", "Back")
    assert "Page 2 of 3" in sitting.text("#games")
    assert "Page 2 of 3" in sitting.reload().text("#games")
    assert "Page 1 of 3" in sitting.press("Back").go("history").text("#games")


def test_a_reload_keeps_the_place_in_a_review():
    sitting = finished().press("Review").enter("Whose decisions", "2").press("Next move")
    again = sitting.reload()
    assert again.text("#stepper") == sitting.text("#stepper") and "Morwen’s chance" in again.html


def test_back_after_two_game_links_shows_the_first():
    one, two = (game_links.to_game(finished(seed).game) for seed in "ab")
    sitting = Sitting(one)
    first = sitting.text("#stepper")
    assert sitting.follow(two).text("#stepper") != first
    assert sitting.press("Back").text("#stepper") == first
    assert len(sitting.tab.history) == 1 and sitting.tab.history[0]["fragment"] == ""


def test_a_review_whose_game_is_gone_falls_back_on_history():
    sitting = finished().press("Review")
    sitting.device.games.clear()
    again = sitting.reload()
    assert again.screen == "history" and "no longer in" in again.notice


@pytest.mark.parametrize("screen", ["table", "last", "rules", "unheard-of"])
def test_a_screen_with_nothing_to_show_falls_back_on_the_first(screen):
    assert Sitting("").go(screen).screen == "home"


def test_a_notice_stays_on_its_screen_unless_it_has_a_button():
    sitting = Sitting("rules=poker")
    assert sitting.notice and not sitting.go("menu").notice
    sitting.go("home").do(core.OfflineCopy("new-release")).go("menu")
    assert sitting.notice == "A new release is ready."
    assert not sitting.press("Dismiss").notice
    assert not Sitting(TAVERN).play().do(core.OfflineCopy("new-release")).notice


def test_the_first_screen_says_whether_the_game_is_ready_offline():
    sitting = Sitting("")
    assert sitting.text("#offline") == ""
    assert sitting.do(core.OfflineCopy("failed")).text("#offline").startswith("Not yet saved")
    assert sitting.do(core.OfflineCopy("ready")).text("#offline") == "Ready to play offline"


def test_back_puts_a_notice_away_but_a_reload_shows_what_it_has_to_say():
    sitting = Sitting("").paste("nonsense")
    assert sitting.notice and not sitting.press("Back").notice
    assert "no ruleset" in Sitting("rules=poker").go("menu").reload().notice


def test_only_a_move_to_another_screen_adds_to_the_browsers_history():
    sitting = Sitting("").go("menu").go("menu").go("odds").press("Back")
    assert [entry["place"]["screen"] for entry in sitting.tab.history] == ["home", "menu"]


def test_a_review_that_storage_is_slow_to_find_does_not_follow_the_player():
    sitting = Sitting("", Device([finished().entry])).go("history").tap("Review")
    assert sitting.go("odds").screen == "odds"


@pytest.mark.parametrize(
    "odd", [{}, *(dict.fromkeys(("page", "seat", "move"), w) for w in ("x", "-3", "99"))]
)
def test_a_place_of_the_first_release_or_a_damaged_one_opens(odd):
    entry = finished().entry
    for screen, shown in (("history", "#games"), ("review", "#stepper")):
        place = {"screen": screen, "game": entry["id"], "review": entry["id"], **odd}
        sitting = Sitting("", Device([entry]), place)
        assert sitting.all(shown) and not sitting.notice


def test_back_from_a_table_that_was_set_up_offers_to_resume_it():
    sitting = Sitting().go("setup")
    assert not sitting.button("Resume")
    game = sitting.press("Play").game
    assert sitting.do(core.Back()).screen == "setup"
    assert sitting.press("Resume your game").screen == "table" and sitting.game == game


@pytest.mark.parametrize(
    ("kinds", "seat"), [("bold own", 1), ("own bold person", 2), ("bold easy", 0)]
)
def test_a_review_opens_at_the_person_or_else_at_the_players_own_bot(kinds, seat):
    game = Game.start(Rules(), seed="x", seats=[("", kind) for kind in kinds.split()])
    sitting = Sitting("").paste(game.play(game.legal_actions()[0]).record())
    assert sitting.loop.shown.place["seat"] == str(seat)


@pytest.mark.parametrize("screen", SCREEN_KEYS)
def test_a_link_opens_a_screen_by_its_name_once(screen):
    for sitting in (
        Sitting(screen),
        Sitting().play().follow(screen),
        Sitting("").paste(f"x/#{screen}"),
    ):
        assert sitting.screen == screen and not sitting.notice
        assert sitting.go("menu").reload().screen == "menu"
