import pytest

from busy_states import seated_at
from liars_dice import Bid, Call, Reroll, Rules
from liars_dice.app.play import events
from liars_dice.engine.view import action_to_data
from sitting import TAVERN, Device, Sitting
from stand_in import position

HOLDS_IT = position([(4, 4, 4, 4, 1), (2, 3, 6)], Bid(3, 4), opener=1)


def test_a_mistake_is_held_back_and_shows_no_die():
    sitting = seated_at(HOLDS_IT, coach="on").press("Liar")
    assert sitting.text("#why").startswith("The call on Bo came too soon. Fours count 6½")
    assert sitting.game.moves == HOLDS_IT.moves and "2, 3, 6" not in sitting.html
    assert sitting.entry["marks"] == ["unrated"] and sitting.entry["record"] == HOLDS_IT.record()
    assert sitting.press("Take it back").button("Liar") and sitting.game == HOLDS_IT
    assert sitting.press("Liar", "Play it anyway").game == HOLDS_IT.play(Call.LIAR)


def test_a_good_move_goes_through_once_and_the_game_is_still_unrated():
    cannot_be = position([(2, 2, 2, 3, 3), (2, 3)], Bid(4, 4), opener=1)
    sitting = seated_at(cannot_be, coach="on").tap("Liar").tap("Bid")
    assert sitting.phase == "waiting" and sitting.game == cannot_be
    assert sitting.settle().game == cannot_be.play(Call.LIAR)
    assert sitting.entry["marks"] == ["unrated"]


def test_a_move_stands_if_the_coach_cannot_be_asked():
    sitting = seated_at(HOLDS_IT, coach="on")
    sitting.tab.worker_error = "Gone."
    assert sitting.press("Liar").phase == "reveal" and "coach could not be asked" in sitting.notice


def test_leaving_the_table_while_the_coach_looks_frees_the_move():
    sitting = seated_at(HOLDS_IT, coach="on").tap("Liar").go("menu").go("table")
    assert (sitting.phase, sitting.game) == ("turn", HOLDS_IT)


@pytest.mark.parametrize(("setting", "seats"), [("off", ""), ("on", "&seat1=person")])
def test_it_is_silent_when_off_and_among_people(setting, seats):
    sitting = Sitting(TAVERN + seats, Device(coach=setting)).play().take_phone().press("Bid")
    assert not sitting.asked("RunJob", "job") and sitting.entry["marks"] == []


def test_a_hinted_re_roll_lays_out_its_own_dice():
    game = position([(4, 4, 1, 2, 4), (2, 3, 6)], Bid(3, 4), opener=1, rules=Rules(reroll=True))
    sitting, reroll = seated_at(game), Reroll(Bid(4, 4), (4, 4, 1))
    claim = {"action": action_to_data(reroll), "plain": 0.5, "read": 0.9, "swayed_by": []}
    sitting.do(events.Hinted(sitting.table.tag, {"action": claim["action"], "claim": claim}))
    assert sitting.text("#note").startswith("Bid four fours, show 1, 4, 4 and throw the rest")
    assert sitting.press("Bid and re-roll").game.moves[1] == (0, reroll)
