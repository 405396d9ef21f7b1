"""Each plain bot does what its line on the set-up screen says."""

import random
from functools import cache

from liars_dice import Bid, Call, Rules, bots, chance
from liars_dice.arena.games import play_game
from liars_dice.arena.match import Match
from liars_dice.engine.bids import count_in
from liars_dice.engine.game import positions
from positions import view_on_turn


@cache
def moves_of(name):
    """(view, action) for each move against two `steady` bots."""
    table = [bots.named(name), bots.named("steady"), bots.named("steady")]
    games = [play_game(Rules(), table, str(seed)) for seed in range(30)]
    return [
        (position.view(0), action)
        for game in games
        for position, (seat, action) in zip(positions(game), game.moves, strict=False)
        if seat == 0
    ]


def share_of_face_held(name):
    bids = [(view, bid) for view, bid in moves_of(name) if isinstance(bid, Bid) and bid.face > 1]
    held = sum(count_in(view.hand, bid.face, True) for view, bid in bids)
    return held / sum(len(view.hand) for view, _ in bids)


def test_the_bluffer_holds_less_of_its_face_than_luck_would_give_and_the_beginner_more():
    assert share_of_face_held("bluffer") < 0.3
    assert share_of_face_held("easy") > 0.45


def test_honest_raises_only_on_what_it_holds_and_believes():
    raises = [(view, a) for view, a in moves_of("honest") if view.bids and isinstance(a, Bid)]
    assert len(raises) > 100
    assert all(count_in(view.hand, bid.face, True) for view, bid in raises)
    assert all(chance(view, bid) >= 0.5 for view, bid in raises)


def test_the_caller_calls_bids_that_steady_would_raise():
    calls = [view for view, action in moves_of("caller") if action is Call.LIAR]
    steady = [bots.named("steady").choose(view, random.Random(0)) for view in calls]
    assert steady.count(Call.LIAR) < 0.7 * len(calls)


def test_the_reader_believes_a_face_that_everyone_has_bid():
    def answer(first, second):
        bids = ((1, Bid(4, first)), (2, Bid(5, second)), (3, Bid(8, 6)))
        view = view_on_turn(Rules(), 0, (2, 3, 4, 6, 6), (5,) * 4, bids)
        return bots.named("reader").choose(view, random.Random(0))

    assert answer(6, 6) == Bid(9, 6)
    assert answer(2, 3) != Bid(9, 6)


def test_the_beginner_loses_to_steady():
    outcomes = Match(rules=Rules(), entrants=("easy", "steady"), seed="test").play(range(100))
    assert sum(outcome.winner == 0 for outcome in outcomes) < 35
