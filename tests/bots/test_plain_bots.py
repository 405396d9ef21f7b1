"""`steady` and `bold` against slow versions written straight from their descriptions."""

import random
from fractions import Fraction
from math import comb

import pytest

from liars_dice import Bid, Call, Game, Rules, bots
from positions import view_on_turn
from strategies import FIRST_PRESETS


def is_wild(view):
    return view.rules.aces != "plain" and not view.palifico


def odds(view, bid, hand, exactly=False):
    wild = is_wild(view) and bid.face != 1
    held = sum(die == bid.face or (wild and die == 1) for die in hand)
    p, n = Fraction(2 if wild else 1, 6), sum(view.dice) - len(hand)
    return sum(
        comb(n, k) * p**k * (1 - p) ** (n - k)
        for k in range(n + 1)
        if (held + k == bid.quantity if exactly else held + k >= bid.quantity)
    )


def order(view, bid):
    return (2 * bid.quantity, 1.5) if is_wild(view) and bid.face == 1 else tuple(bid)


def raises(view):
    return [action for action in view.legal_actions() if isinstance(action, Bid)]


def safest(view):
    return max(raises(view), key=lambda b: (odds(view, b, view.hand), order(view, b)), default=None)


def naive_steady(view, rng):
    best = safest(view)
    if not view.bids:
        return best
    if best is None or min(
        odds(view, b, view.hand) for b in (view.bids[-1][1], best)
    ) < 1 / Fraction(3):
        return Call.LIAR
    return best


def naive_bold(view, rng):
    standing = view.bids[-1][1] if view.bids else None
    if standing and odds(view, standing, view.hand) < Fraction(22, 100):
        return Call.LIAR
    hand = [rng.choice(range(1, 7)) for _ in view.hand] if rng.random() < 0.18 else view.hand
    believed = [bid for bid in raises(view) if odds(view, bid, hand) >= Fraction(2, 3)]
    if believed:
        return max(believed, key=lambda bid: order(view, bid))
    may_calza = Call.CALZA in view.legal_actions()
    if may_calza and odds(view, standing, view.hand, exactly=True) > Fraction(28, 100):
        return Call.CALZA
    best = safest(view)
    if not standing or (best and odds(view, best, view.hand) >= Fraction(22, 100)):
        return best
    return Call.LIAR


@pytest.mark.parametrize("preset", FIRST_PRESETS)
@pytest.mark.parametrize(("name", "naive"), [("steady", naive_steady), ("bold", naive_bold)])
def test_plays_as_described(name, naive, preset):
    rng = random.Random(preset)
    seen = set()
    for number in range(4):
        game = Game.start(Rules.preset(preset, dice=3), players=2 + number % 3, seed=str(number))
        while game.turn is not None:
            view, key = game.view(game.turn), rng.random()
            action = bots.named(name).choose(view, random.Random(key))
            assert action == naive(view, random.Random(key)), view
            seen.add(type(action))
            # Stray moves reach positions that the bot would never make for itself.
            game = game.play(rng.choice(view.legal_actions()[:9]) if key < 0.3 else action)
    assert seen == {Bid, Call}


@pytest.mark.parametrize("name", bots.names())
def test_aces_do_not_count_in_palifico(name):
    """Three 4s would be certain if 1 1 4 held three. It holds one, and one die is unseen."""
    view = view_on_turn(Rules.preset("ld1"), 0, (1, 1, 4), (3, 1), ((1, Bid(3, 4)),), palifico=True)
    assert {bots.named(name).choose(view, random.Random(n)) for n in range(20)} == {Call.LIAR}
