"""Re-rolls, calls out of turn, and the house rules that no ruleset has."""

import hashlib

import pytest

from engine.tables import check_bids, refused, table
from liars_dice import Bid, Call, Game, Move, RecordError, Reroll, Rules
from liars_dice.engine.game import interrupters

FULL = (2, 2, 3, 3, 4)


def stream(purpose, seat, dice):
    block = hashlib.sha256(f"x|{purpose}|1|{seat}|0".encode()).digest()
    return tuple(byte % 6 + 1 for byte in block if byte < 252)[:dice]


def test_each_reroll_of_a_seat_has_its_own_stream():
    game = table("track", [(5, 2, 1, 5, 3), FULL], Reroll(Bid(4, 5), (1, 5, 5)))
    assert game.hands[0] == (5, 5, 1, *stream("reroll-1", 0, 2))
    assert (game.view(1).shown, game.view(1).bids) == (((5, 5, 1), ()), ((0, Bid(4, 5)),))
    assert (game.view(0).hand, game.view(0).hidden) == (game.hands[0], game.hands[0][3:])
    game = game.play(Reroll(Bid(5, 2), [2]))
    assert game.hands[1] == (2, *stream("reroll-1", 1, 4))
    kept = game.hands[0][4]
    game = game.play(Reroll(Bid(5, 5), [kept]))
    assert game.hands[0] == (5, 5, 1, kept, *stream("reroll-2", 0, 1))
    assert "0 bids 4 x 5 shows 5 5 1\n" in game.record()
    after = game.play(Call.LIAR)
    assert after.reveals[0].hands == game.hands and not any(after.view(0).shown)


@pytest.mark.parametrize(
    ("action", "words"),
    [
        (Reroll(Bid(2, 2), ()), "at least one"),
        (Reroll(Bid(2, 2), FULL), "at least one"),
        (Reroll(Bid(2, 2), (4, 4)), "still hold"),
        (Reroll(Bid(11, 2), (4,)), "more dice than"),
        (Reroll((2, 2), ("4",)), "A move is"),
    ],
)
def test_a_bad_reroll(action, words):
    refused(table("track", [FULL] * 2), action, words)


def test_a_die_is_shown_only_once_and_only_under_the_rule():
    game = table("track", [(6, 2), FULL], Reroll(Bid(1, 6), [6]), Bid(2, 2))
    assert not any(isinstance(action, Reroll) for action in game.legal_actions())
    refused(table("ld2", [FULL] * 2), Reroll(Bid(2, 2), [2]), "no re-rolls")


@pytest.mark.parametrize("clash", [{"passing": True}, {"palifico_sight": "chosen"}])
def test_rerolls_are_refused_with(clash):
    with pytest.raises(ValueError, match="Re-rolls cannot go with"):
        Rules.preset("track", **clash)


def test_a_call_out_of_turn_is_settled_as_on_turn():
    game = table("ld1", [(2, 2), (3, 3), (4, 4, 4), (5, 5, 5)], Bid(2, 2), interrupts="any")
    assert (interrupters(game), game.view(3).legal_actions()) == ([2, 3], tuple(Call))
    right, wrong = game.play(Call.CALZA, seat=3), game.play(Call.LIAR, seat=2)
    assert (right.dice, right.turn, wrong.dice, wrong.turn) == ((2, 2, 3, 4), 3, (2, 2, 2, 3), 2)
    assert "\n3 calls calza\n" in right.record()
    refused(game, Call.LIAR, "own bid", seat=0)
    refused(game, Bid(3, 2), "another player's turn", seat=2)


def test_who_may_not_interrupt():
    opening = table("cacho", [FULL] * 4, interrupts="calza")
    refused(opening, Call.CALZA, "no bid", seat=2)
    game = opening.play(Move.REVERSE).play(Bid(2, 2))
    assert interrupters(game) == [2, 1]
    refused(game, Call.LIAR, "only calza", seat=2)
    refused(game.play(Move.PASS), Call.CALZA, "answer a pass", seat=1)
    out = table(
        "classic", [(2,), FULL, FULL, FULL], Bid(9, 6), Call.LIAR, Bid(1, 2), interrupts="any"
    )
    assert interrupters(out) == [3]
    refused(out, Call.LIAR, seat=0)


def test_never_lower():
    game = table("classic", [FULL] * 2, Bid(3, 3), raises="never-lower")
    check_bids(game, [Bid(4, 4), Bid(4, 3), Bid(3, 4), Bid(2, 1)], [Bid(4, 2), Bid(2, 4)])


def test_the_opening_may_go_round_the_table():
    game, openers = table("saloon", [(2, 2)] * 3, opens="next"), []
    while game.turn is not None:
        openers.append(game.turn)
        game = game.play(Bid(sum(game.dice), 6)).play(Call.LIAR)
    assert openers == [0, 1, 2, 0, 1]
    hands = [FULL, FULL, (2, 2)]
    game = table("ld1", hands, Bid(1, 2), Bid(2, 2), Call.LIAR, opens="next")
    assert (game.turn, game.palifico) == (2, True)


@pytest.mark.parametrize(
    ("rules", "version", "ending"),
    [
        (Rules.preset("family"), 1, "palifico_limited=true"),
        (Rules(opens="next"), 2, "palifico_limited=false"),
        (Rules(interrupts="any"), 2, "palifico_limited=false interrupts=any"),
    ],
)
def test_a_record_is_of_version_2_only_if_it_must_be(rules, version, ending):
    title, line, *_ = Game.start(rules).record().splitlines()
    assert title == f"liars-dice record {version}" and line.endswith(ending)


def test_a_record_may_spell_out_what_it_could_leave_out():
    game = table("bar", [FULL] * 2, Bid(2, 1))
    text = game.record().replace("2 x 1", "2 x 1 PLAIN").replace("lives=3", "lives=3 reroll=false")
    assert Game.from_record(text) == game


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("0 bids 2 x 2 shows", "at least one"),
        ("0 bids 2 x 2 shows two", "whole number"),
        ("0 bids 2 x 2 wild", "Cannot read"),
        ("0 obliges", "Cannot read"),
        ("0 passes", "no passing"),
        ("7 calls liar", "It is seat 0's turn, not seat 7's"),
    ],
)
def test_a_bad_move_in_a_record(move, words):
    text = table("track", [FULL] * 2).record().replace("\nend", f"{move}\nend")
    with pytest.raises(RecordError, match=f"Line 10: .*{words}"):
        Game.from_record(text)
