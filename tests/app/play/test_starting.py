import pytest

from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.career.daily_result import daily_result
from liars_dice.app.core import events as core
from liars_dice.app.play.events import Daily, Learn, NewGame
from liars_dice.app.store.saves import Save
from sitting import TAVERN, TODAY, Device, Sitting

SHORT = f"{TAVERN}&dice=1"


def test_replay_deals_the_same_dice_and_a_new_game_does_not():
    sitting = Sitting(SHORT).play()
    first = sitting.game
    assert sitting.finish().press("Replay this game").game == first
    assert sitting.entry["marks"] == ["replayed"] and "Round 1 Replay" in sitting.text("#title")
    assert sitting.finish().press("New game").game.seed != "tavern" and sitting.entry["marks"] == []


def test_a_seed_from_a_link_is_dealt_once_even_after_a_reload():
    sitting = Sitting(SHORT).play().finish().press("New game").reload()
    game = sitting.go("setup").press("Play").game
    assert game.seed != "tavern" and game.rules.dice == 1
    assert sitting.tab.history[-1]["fragment"] == "pace=instant&dice=1"


def test_new_game_keeps_the_rules_and_seats_of_a_resumed_table():
    first = Sitting("rules=saloon&players=2&bots=bold").play()
    again = Sitting("", first.device).go("menu").press("New game").game
    assert (again.rules, again.seats) == (first.game.rules, first.game.seats)
    assert again.seed != first.game.seed


def test_a_new_game_at_a_mixed_table_is_mixed_again():
    sitting = Sitting(f"{SHORT}&bots=mystery").play().do(NewGame())
    assert sitting.entry["marks"] == ["mixed"]


def test_a_new_game_after_the_guide_is_at_the_usual_table():
    sitting = Sitting("").do(Learn()).do(NewGame())
    assert len(sitting.game.seats) == 4 and sitting.entry["marks"] == ["fresh", "matched"]


@pytest.mark.parametrize(
    ("fragment", "phase"), [("", "turn"), ("seed=tavern", "turn"), ("seed=inn", "start")]
)
def test_a_new_tab_resumes_unless_its_link_is_to_another_table(fragment, phase):
    sitting = Sitting(fragment, Sitting().play().device)
    assert sitting.phase == phase
    assert sitting.state.plan.seed == ("inn" if phase == "start" else "")


def test_a_new_tab_does_not_go_to_a_finished_game():
    sitting = Sitting("", Sitting(SHORT).play().finish().device)
    assert sitting.screen == "home" and not sitting.button("Resume")
    assert Sitting("seed=inn", Sitting().play().device).press("Resume your game").phase == "turn"


def test_the_table_of_the_day_is_the_same_for_everyone_and_its_result_spoils_nothing():
    sitting = Sitting("rules=ld2&pace=instant").do(Daily())
    assert (sitting.game.seed, sitting.game.rules) == (f"day-{TODAY}", Rules())
    assert [seat.kind for seat in sitting.game.seats] == ["person", "steady", "bold", "expert"]
    while sitting.game.dice[0]:
        sitting.press(
            "Next round" if sitting.phase == "reveal" else "Liar" if sitting.game.bids else "Bid"
        )
    rounds = len(sitting.game.reveals)
    lines = sitting.press("Skip to the end").copied("Copy your result").splitlines()
    assert lines[0].endswith(f": 4th of 4 after {rounds} rounds.") and lines[-1] == "here/"
    assert len(lines[1]) == rounds and lines[1].count("🟥") == 5 and set(lines[1]) <= {*"🟥🟩⬜"}
    assert lines[2] == f"Rounds won: {lines[1].count('🟩')}. Rounds lost: 5."
    moves = sum(seat == 0 for seat, _ in sitting.game.moves)
    assert lines[3].startswith("The expert approves of") and f"of {moves} moves" in lines[3]
    assert len(lines) == 5


def test_the_table_of_the_day_resumes_after_another_game():
    sitting = Sitting("pace=instant").do(Daily())
    begun = sitting.game
    assert sitting.do(Learn()).do(Daily()).game == begun
    assert len(sitting.device.games) == 2


def test_a_link_to_the_deal_of_the_day_is_the_table_of_the_day():
    link = f"seed=day-{TODAY}&rules=classic&players=4&seat2=bold&seat3=expert&pace=instant"
    sitting = Sitting(link, Device(table="rules=ld2"))
    assert "From your link: Table of the day, 15 January 2027" in sitting.html
    begun = sitting.play().game
    assert (sitting.entry["id"], sitting.entry["marks"]) == (f"day-{TODAY}", ["daily"])
    assert sitting.do(Daily()).game == begun and len(sitting.device.games) == 1
    assert sitting.do(NewGame()).game.rules == Rules.preset("ld2")


def test_storage_that_may_be_cleared_is_mentioned_after_a_game_once_a_month():
    sitting = Sitting(SHORT).do(core.StorageLasts(False)).play()
    assert "AskToKeep" not in dict(sitting.tab.effects)
    assert "may clear your saved games" in sitting.finish().text("#keep")
    assert "AskToKeep" in dict(sitting.tab.effects) and "tavern" in sitting.press("Export").export()
    assert not sitting.press("New game").finish().all("#keep")
    assert "may clear your saved games" in sitting.go("history").text("#moving")
    assert "may clear" not in sitting.do(core.StorageLasts(True)).html
    assert not Sitting(SHORT).play().finish().all("#keep")


def test_a_reload_at_the_table_keeps_the_game_to_resume_and_the_seed_of_another_link():
    sitting = Sitting().play().follow("seed=inn").go("table").reload()
    assert sitting.device.remembered["game"] == sitting.entry["id"]
    assert sitting.go("home").play().game.seed == "inn"


def test_the_result_of_a_replayed_table_of_the_day_says_so():
    game = Game.start(Rules(), seed=f"day-{TODAY}", hands=[(2, 2), (3,)], opener=1)
    save = Save(game.play(Bid(3, 6)).play(Call.LIAR), "", "", frozenset({"replayed"}))
    assert daily_result({}, save).splitlines()[0] == (
        f"🎲 Liar’s Dice, {TODAY}: 1st of 2 with 2 dice left after 1 round. This was a replay."
    )


def test_the_seed_of_the_day_typed_in_capitals_is_the_table_of_the_day():
    sitting = Sitting("bots=steady,bold,expert").go("more").enter("Seed", f"Day-{TODAY} ")
    sitting.send(core.Play()).step()
    assert sitting.table.save.id == f"day-{TODAY}"


@pytest.mark.parametrize(
    ("fragment", "said"),
    [
        ("rules=saloon", "Nothing is wild"),
        ("rules=bar", "plays for lives"),
        ("rules=ld2", "the more dice are lost"),
        ("aces=plain", "Nothing is wild"),
    ],
)
def test_the_first_screen_sums_up_the_rules_that_play_will_deal(fragment, said):
    assert said in Sitting(fragment).text("#gist") and not Sitting("dice=3").all("#gist")
