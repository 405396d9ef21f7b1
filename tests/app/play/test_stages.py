from liars_dice import Bid, Call, Game, Rules
from liars_dice.app.core import events as core
from liars_dice.app.play import events
from liars_dice.app.play.events import NewGame
from liars_dice.app.store import links, saves
from sitting import TAVERN, Device, Sitting


def resumed(game, fragment="pace=fast"):
    return Sitting(fragment, Device([saves.entry(saves.Save(game, "id", ""))])).do(
        core.Resume("id")
    )


def duel(yours, theirs):
    seats = [("", "person"), ("", "steady")]
    return Game.start(Rules(), hands=[yours, theirs], opener=1, seats=seats, seed="x")


def test_nothing_moves_for_a_person_on_their_turn():
    sitting = Sitting().play()
    before, tag = sitting.table, sitting.table.tag
    for event in (events.Skip, events.Waited, events.StandIn, events.SkipToEnd, events.NextRound):
        assert sitting.do(event(tag)).table == before


def test_the_last_call_sounds_as_a_win_or_as_a_loss():
    for bid, tune in ((Bid(2, 6), "win"), (Bid(1, 3), "lose")):
        sitting = resumed(duel((2,), (3,)).play(bid)).press("Liar")
        assert sitting.asked("Sound", "name")[-1] == tune and sitting.phase == "over"
    assert "win" not in resumed(duel((2,), (3, 3)).play(Bid(3, 6))).press("Liar").asked(
        "Sound", "name"
    )


def test_skipping_to_the_end_waits_for_nothing_and_announces_only_the_end():
    sitting = Sitting("seed=tavern&seat0=bold&dice=2").send(core.Play())
    sitting.tab.effects.clear()
    sitting.press("Skip to the end")
    assert set(sitting.asked("Wait", "ms")) == {0}
    result, last_word = sitting.asked("Say", "text")
    assert result.endswith("Morwen wins the table!") and last_word.startswith("Morwen: ")


def test_with_no_raise_left_bid_says_so():
    sitting = resumed(duel((2,), (3,)).play(Bid(2, 1)))
    assert sitting.press("Bid").text("#note") == "No higher bid is left, so you must call."
    assert "more dice than are on the table" in sitting.press("Aces").text("#note")


def test_the_bid_on_offer_is_the_safest_alone_and_tells_nothing_in_company():
    assert resumed(duel((6, 6), (3,)).play(Bid(1, 2))).button("Bid").name == "Bid two sixes"
    company = Sitting(f"{TAVERN}&players=2&seat1=person").play().press("I’m ", "Hide")
    assert company.button("Bid").name == "Bid one two"


def test_what_a_peek_announced_stays_until_the_hand_is_hidden():
    sitting = Sitting(f"{TAVERN}&players=2&seat1=person").play().press("I’m ", "Threes")
    assert "Unsay" not in dict(sitting.tab.effects)
    assert "Unsay" in dict(sitting.press("Hide").tab.effects)


def test_the_last_reveal_names_who_opened_after_it_even_once_others_have_bid():
    sitting = Sitting().play().press("Liar", "Next round").tap("Bid").go("last")
    assert sitting.text("p.verdict").endswith("You lose a die and open the next round.")


def test_the_worker_is_started_early_only_for_a_bot_that_needs_it():
    for bots, started in (("expert", True), ("bold", False)):
        sitting = Sitting(f"seed=tavern&bots={bots}").send(core.Play())
        assert ("StartWorker" in dict(sitting.tab.effects)) == started


def test_back_from_the_table_is_the_first_screen():
    sitting = Sitting().play().do(NewGame())
    assert [entry["place"]["screen"] for entry in sitting.tab.history] == ["home", "table"]


def test_a_mystery_seat_leaves_the_named_ones_alone():
    game = links.read("seed=tavern&bots=easy,mystery").plan.start("")
    assert [seat.kind for seat in game.seats] == ["person", "easy", "bold"]


def test_a_bluff_is_a_bid_less_likely_than_not():
    """One five among three hidden dice is 70%, among two 56%, and in one 33%."""
    for hidden, bluffs in (((2, 2, 2), 0), ((2, 2), 0), ((2,), 1)):
        game = Game.start(Rules(), hands=[(3,), hidden], opener=0, seats=duel((1,), (1,)).seats)
        assert saves.summary(game.play(Bid(1, 5)).play(Call.LIAR))["bluffs"] == [0, bluffs]
