import hashlib
import itertools
import json
import random
import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given, settings

import strategies
from liars_dice import Bid, Call, Game, Rules, chance
from liars_dice.engine.dealing import draws
from liars_dice.engine.table import Table
from liars_dice.engine.view import View, view_from_data, view_to_data


def test_the_deal_of_tavern():
    game = Game.start(Rules(), players=4, seed="tavern")
    assert (game.turn, *game.hands[:2]) == (1, (5, 1, 1, 2, 6), (4, 2, 6, 1, 2))
    assert game.play(Bid(20, 6)).play(Call.LIAR).hands[0] == (5, 4, 2, 2, 4)


def test_a_seed_is_stripped_folded_and_composed():
    assert Game.start(Rules(), seed=" CAFE\u0301 ß") == Game.start(Rules(), seed="café ss")


def test_a_stream_runs_on_across_blocks_and_skips_biased_bytes():
    raw = b"".join(hashlib.sha256(f"x|dice|2|3|{n}".encode()).digest() for n in range(20))
    expected = [byte % 6 for byte in raw if byte < 252]
    assert len(expected) < len(raw)
    assert list(itertools.islice(draws("x", "dice", 2, 3, 6), len(expected))) == expected


def test_fresh_seeds_differ_and_have_64_bits():
    seeds = {Game.start(Rules()).seed for _ in range(20)}
    assert len(seeds) == 20
    assert max(int(seed, 16) for seed in seeds).bit_length() >= 64


@pytest.mark.parametrize("preset", ["classic", "saloon"])
@pytest.mark.parametrize("hand", [(1,), (1, 1, 4), (4, 4, 2), (6, 5)])
def test_odds_equal_brute_force(preset, hand):
    view = Game.start(Rules.preset(preset), hands=[hand, (2, 2), (3, 3)], seed="x").view(0)
    for face in range(1, 7):
        good = {face, 1} if preset == "classic" else {face}
        rolls = itertools.product(range(1, 7), repeat=4)
        counts = [sum(die in good for die in hand + roll) for roll in rolls]
        for quantity in range(10):
            bid = Bid(quantity, face)
            assert chance(view, bid) == Fraction(sum(n >= quantity for n in counts), 6**4)
            assert chance(view, bid, exactly=True) == Fraction(counts.count(quantity), 6**4)


def test_worked_odds():
    view = Game.start(Rules(), hands=[(4, 4, 4, 2, 3), *[(2,) * 5] * 3], seed="x").view(0)
    assert chance(view, Bid(4, 4)) == 1 - Fraction(2, 3) ** 15
    palifico = View.holding(Table.start(Rules(palifico=1), (3, 1), 1, palifico=True), 0, (1, 1, 4))
    assert [chance(palifico, Bid(n, 4)) for n in (1, 2, 3)] == [1, Fraction(1, 6), 0]


def test_a_view_holds_no_hidden_die_and_no_seed():
    one = Game.start(Rules(), hands=[(1, 2), (3, 4)], opener=1, seed="one").play(Bid(1, 5))
    other = Game.start(Rules(), hands=[(1, 2), (6, 6)], opener=1, seed="two").play(Bid(1, 5))
    assert one.view(0) == other.view(0)
    assert one.view(1) != other.view(1)


@settings(max_examples=40)
@given(strategies.games)
def test_a_view_crosses_as_plain_data(game):
    view = game.view(0)
    crossed = view_from_data(json.loads(json.dumps(view_to_data(view))))
    assert crossed == view and crossed.legal_actions() == view.legal_actions()


@pytest.mark.parametrize("rule", ["reset-face", "reset-quantity"])
def test_openspiel_agrees_on_the_winner_of_a_round(rule):
    """Its wild face is the six, so its faces 1 to 5 are our 2 to 6, and its 6 is our ace."""
    pyspiel = pytest.importorskip("pyspiel")
    rng = random.Random(1)
    for _ in range(1500):
        dice = [rng.randint(1, 5)] * 2
        options = {"numdice": dice[0], "bidding_rule": rule}
        theirs = pyspiel.load_game("liars_dice", options).new_initial_state()
        rolls = [rng.randrange(6) for _ in range(sum(dice))]
        for roll in rolls:
            theirs.apply_action(roll)
        faces = [(roll + 1) % 6 + 1 for roll in rolls]
        hands = [faces[: dice[0]], faces[dice[0] :]]
        ours = Game.start(Rules(open_aces="always"), hands=hands, opener=0, seed="x")
        for _ in range(rng.randint(1, 4)):
            named = {theirs.action_to_string(a): a for a in theirs.legal_actions()}
            bids = {
                Bid(int(name.split("-")[0]), int(name[-1]) % 6 + 1): action
                for name, action in named.items()
                if name != "Liar"
            }
            if rule == "reset-face" and not (ours.bids and ours.bids[-1][1].face == 1):
                # Between ordinary faces the two ladders are the same.
                ordinary = {a for a in ours.legal_actions() if isinstance(a, Bid) and a.face != 1}
                assert ordinary == {bid for bid in bids if bid.face != 1}
            if shared := sorted(set(bids) & set(ours.legal_actions())):
                bid = rng.choice(shared[:10])
                theirs.apply_action(bids[bid])
                ours = ours.play(bid)
        theirs.apply_action(6 * sum(dice))
        changes = ours.play(Call.LIAR).reveals[-1].changes
        assert [1 + 2 * change for change in changes] == theirs.returns()


@pytest.mark.parametrize(
    ("rule", "raises"), [("reset-face", "any-face"), ("reset-quantity", "face-first")]
)
def test_openspiel_has_the_same_raises_when_aces_rank_high(rule, raises):
    pyspiel = pytest.importorskip("pyspiel")
    rng = random.Random(1)
    rules = Rules(aces="high", open_aces="always", raises=raises)
    for _ in range(50):
        theirs = pyspiel.load_game(
            "liars_dice", {"numdice": 3, "bidding_rule": rule}
        ).new_initial_state()
        for _ in range(6):
            theirs.apply_action(0)
        ours = Game.start(rules, hands=[(2,) * 3] * 2, opener=0, seed="x")
        while True:
            names = {theirs.action_to_string(a): a for a in theirs.legal_actions()}
            bids = {Bid(int(n[0]), int(n[-1]) % 6 + 1): a for n, a in names.items() if n != "Liar"}
            assert set(bids) == set(ours.legal_actions()) - {Call.LIAR}
            if not bids:
                break
            bid = rng.choice(list(bids)[:8])
            theirs.apply_action(bids[bid])
            ours = ours.play(bid)


def test_the_package_and_the_table_do_not_import_numpy():
    code = (
        "import sys, liars_dice.app.play.update, liars_dice.app.lab.screen, liars_dice.bots as b;"
        "b.named('steady'); b.named('bold'); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
