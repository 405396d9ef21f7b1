"""Records of version 3, which give each round's hands."""

import pytest

from liars_dice import Bid, Call, Game, RecordError, Rules
from liars_dice.engine.game import positions

HEADING = Game.start(Rules(dice=2), hands=[(2, 3), (4,), (5, 6)], opener=0, seed="x").record()
RECORD = HEADING.replace("record 1", "record 3").removesuffix("end\n") + (
    "round 1\n0 bids 1 x 2\n1 calls liar\n\n"
    "round 2\nhand 0 6 6\nhand 1\nhand 2 1 3\n2 bids 3 x 6\n0 calls liar\n\n"
    "round 3\nhand 0 5\nhand 1\nhand 2 2 2\n\nend\n"
)


def test_the_written_hands_are_dealt_and_written_again():
    game = Game.from_record(RECORD)
    assert (game.reveals[1].hands, game.reveals[1].count) == (((6, 6), (), (1, 3)), 3)
    assert game.hands == ((5,), (), (2, 2)) and game.record() == RECORD
    for position in positions(game):
        again = Game.from_record(position.record())
        assert (again.table, again.hands) == (position.table, position.hands)


def test_another_line_of_play_is_dealt_by_the_seed():
    start = next(positions(Game.from_record(RECORD)))
    other, seeded = (g.play(Bid(5, 2)).play(Call.LIAR) for g in (start, Game.from_record(HEADING)))
    assert other == seeded and other.record().startswith("liars-dice record 1")


@pytest.mark.parametrize(
    ("old", "new", "cause", "line"),
    [
        ("hand 0 6 6", "hand 0 6", "round 2 do not fit", "hand 0 6\n"),
        ("hand 2 2 2\n", "", "round 3 do not fit", "hand 0 5"),
        ("hand 2 1 3", "hand 2 1 7", "faces 1 to 6", "hand 2 1 7"),
        ("hand 0 6 6\nhand 1\nhand 2 1 3\n", "", "only if those before it do", "hand 0 5"),
    ],
)
def test_a_hand_that_does_not_fit_is_refused_at_its_line(old, new, cause, line):
    text = RECORD.replace(old, new)
    with pytest.raises(RecordError, match=cause) as refusal:
        Game.from_record(text)
    assert refusal.value.line == text[: text.index(line)].count("\n") + 1
