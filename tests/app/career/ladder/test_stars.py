"""An upper rung, passed with the odds off for the whole game, earns a star."""

import pytest

from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.career.ladder.events import Climb
from liars_dice.app.career.ladder.rungs import LADDER, STARS, RungPlayed, Starred, starred
from liars_dice.app.core.events import Resume, Set
from liars_dice.app.play.events import NewGame, Replay
from liars_dice.app.store import saves
from sitting import Device, Sitting

MARKS = frozenset({"ladder", "fresh", "no-odds"})
FORFEIT = "With the odds on, this game cannot earn a star."


def climber(host="rascal", *stars, games=(), **remembered):
    noted = (STARS.add(Starred(2, name)) for name in stars)
    return Device(games, **remembered).noting(LADDER.add(RungPlayed(1, host, True)), *noted)


def at_the_last_call(odds="off", marks=MARKS, bid=Bid(2, 6)):  # noqa: B008
    """A duel with Rascal, which a call on two sixes wins."""
    seats = [("", "person"), ("", "rascal")]
    game = Game.start(Rules(), seed="s", seats=seats, hands=[(2,), (3,)], opener=1).play(bid)
    device = climber(games=[saves.entry(saves.Save(game, "id", "", marks))], odds=odds)
    return Sitting("pace=instant", device).do(Resume("id"))


def stars_after_the_call(sitting):
    assert sitting.move(Call.LIAR).phase == "over"
    return starred(sitting.device.journal)


@pytest.mark.parametrize(
    ("rung", "odds", "marked"), [(6, "off", True), (6, "on", False), (5, "off", False)]
)
def test_only_an_upper_rung_that_is_dealt_with_the_odds_off_can_earn_one(rung, odds, marked):
    sitting = Sitting("pace=instant", climber(odds=odds)).do(Climb(rung))
    assert ("no-odds" in sitting.entry["marks"]) == marked
    assert ("no-odds" in sitting.do(NewGame()).entry["marks"]) == marked
    assert "no-odds" not in sitting.do(Replay()).entry["marks"]


def test_a_pass_earns_it_once_and_the_ladder_shows_it():
    sitting = at_the_last_call().reload()
    assert stars_after_the_call(sitting) == {"rascal"} and "earns a star" in sitting.text("#rung")
    sitting.do(Set("odds", "on")).do(Resume("id"))
    assert "earns a star" in sitting.text("#rung") and not sitting.notice
    assert len(STARS.read(sitting.device.journal)) == 1
    names = [node.name for node in sitting.go("ladder").all(".rungs button")]
    assert names[6:9] == ["Rusty (passed)", "Rascal (passed with no odds on show)", "Mochi"]
    assert sitting.text("#stars b") == "Stars: 1 of 7."


@pytest.mark.parametrize(
    "game", [{"bid": Bid(1, 3)}, {"marks": MARKS | {"unrated"}}, {"marks": MARKS - {"no-odds"}}]
)
def test_a_loss_or_help_or_odds_at_the_start_earn_none(game):
    assert not stars_after_the_call(at_the_last_call(**game))


def test_turning_the_odds_on_for_a_moment_forfeits_it_even_after_a_reload():
    sitting = at_the_last_call().go("menu").do(Set("odds", "on"))
    assert sitting.notice == FORFEIT
    sitting = sitting.do(Set("odds", "off")).go("table").reload()
    assert not stars_after_the_call(sitting) and sitting.text("#rung") == "Rung passed!"


def test_so_does_resuming_with_the_odds_on():
    sitting = at_the_last_call(odds="on")
    assert sitting.notice == FORFEIT and not stars_after_the_call(sitting.do(Set("odds", "off")))


def test_so_does_coming_back_to_the_table_after_another_tab_turned_them_on():
    away = at_the_last_call().go("menu")
    away.device.remembered["odds"] = "on"
    assert "no-odds" not in away.reload().go("table").entry["marks"]


def test_the_ladder_offers_the_lowest_star_that_is_wanting_and_turns_the_odds_off():
    assert not Sitting("", climber("bramble")).go("ladder").all("#stars")
    assert not Sitting("", climber("rusty", "rusty")).go("ladder").button("Turn the odds off")
    sitting = Sitting("pace=instant", climber("mochi", "rusty")).go("ladder")
    sitting.press("Turn the odds off and play Rascal")
    assert sitting.game.seats[1].kind == "rascal" and "no-odds" in sitting.entry["marks"]
    assert "%" not in sitting.text("button")


def test_the_stars_of_two_devices_add_up():
    exported = Sitting("", climber("mochi", "rusty", "mochi")).export()
    sitting = Sitting("", climber("rascal", "rusty", "rascal")).open_file(exported)
    assert sitting.go("ladder").text("#stars b") == "Stars: 3 of 7."
