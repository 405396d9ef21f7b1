import pytest

from liars_dice import Bid, Call, Game, IllegalAction, Rules


def settle(preset, hands, bid, call=Call.LIAR, **house):
    """Seat 0 bids and seat 1 calls."""
    rules = Rules.preset(preset, **{"open_aces": "always", **house})
    game = Game.start(rules, hands=hands, opener=0, seed="x").play(Bid(*bid)).play(call)
    return game, game.reveals[-1]


def test_wild_aces_make_up_the_count_and_a_tie_goes_to_the_bidder():
    game, reveal = settle("classic", [(5, 5, 2), (1, 1, 3)], (4, 5))
    assert (reveal.count, reveal.changes, game.turn) == (4, (0, -1), 1)


def test_a_bid_on_aces_counts_only_aces():
    hands = [(6, 6, 1), (1, 6)]
    assert settle("classic", hands, (5, 6))[1].changes == (0, -1)
    assert settle("classic", hands, (5, 1))[1].changes == (-1, 0)


FOUR_FIVES = [(5, 5, 2), (1, 3, 3), (5, 4, 4)]


@pytest.mark.parametrize(
    ("quantity", "changes", "opener"),
    [(2, (0, -2, 0), 0), (4, (0, -1, -1), 0), (6, (-2, 0, 0), 1), (9, (-3, 0, 0), 1)],
)
def test_losing_the_difference(quantity, changes, opener):
    game, reveal = settle("ld2", FOUR_FIVES, (quantity, 5))
    assert (reveal.changes, game.turn) == (changes, opener)


@pytest.mark.parametrize(
    ("preset", "quantity", "house", "changes"),
    [
        ("ld1", 4, {}, (0, 1, 0)),
        ("ld1", 4, {"dice": 3}, (0, 0, 0)),
        ("ld1", 3, {}, (0, -1, 0)),
        ("ld1", 5, {"calza_penalty": 2, "palifico": 0}, (0, -2, 0)),
        ("saloon", 3, {}, (-1, 0, -1)),
    ],
)
def test_calza(preset, quantity, house, changes):
    game, reveal = settle(preset, FOUR_FIVES, (quantity, 5), Call.CALZA, **house)
    assert (reveal.changes, game.turn) == (changes, 1)


def test_calza_above_half_ends_at_exactly_half():
    settle("ld3", [(2, 2, 2), (3, 3, 3)], (1, 2), Call.CALZA)
    with pytest.raises(IllegalAction, match="more than half"):
        settle("ld3", [(2, 2, 2), (3, 3)], (1, 2), Call.CALZA)


def test_when_the_opener_is_out_the_next_seat_opens():
    game, _ = settle("classic", [(2, 2), (3,), (4, 4)], (1, 2))
    assert (game.hands[1], game.turn, game.winner) == ((), 2, None)


def test_of_several_palificos_it_is_the_first_after_the_bidder_and_the_bidder_last():
    game, _ = settle("saloon", [(2, 3), (3, 3, 3), (4, 4)], (1, 2), Call.CALZA, palifico=1)
    assert (game.turn, game.palifico) == (2, True)
    game, _ = settle("saloon", [(2, 3), (3, 3, 3), (4, 4, 4)], (1, 2), Call.CALZA, palifico=1)
    assert (game.turn, game.palifico) == (0, True)


def test_palifico_lasts_one_round_and_opens_on_any_face():
    game, _ = settle("family", [(2, 2), (3, 3, 3), (4, 4, 4)], (8, 6), open_aces="never")
    game = game.play(Bid(1, 1))
    assert Call.CALZA not in game.legal_actions()
    assert not game.play(Bid(7, 1)).play(Call.LIAR).palifico


def test_limited_palifico_skips_two_players_and_a_second_helping():
    assert not settle("family", [(2, 2), (3, 3)], (4, 6))[0].palifico
    assert settle("ld1", [(2, 2), (3, 3)], (4, 6))[0].palifico
    for preset, again in (("ld1", True), ("family", False)):
        game, _ = settle(preset, [(2, 2), (3,) * 5, (4,) * 5], (12, 6))
        game = game.play(Bid(10, 6)).play(Bid(11, 6)).play(Call.LIAR)
        # Seat 1 opens, seat 2 bids the true count, and seat 0 wins a die back with calza.
        count = sum(die in (1, 6) for hand in game.hands for die in hand)
        game = game.play(Bid(count, 5)).play(Bid(count, 6)).play(Call.CALZA)
        assert game.dice[0] == 2
        assert game.play(Bid(sum(game.dice), 6)).play(Call.LIAR).palifico == again


def test_the_end():
    game, _ = settle("classic", [(2,), (3,)], (1, 2))
    assert (game.winner, game.turn, game.legal_actions()) == (0, None, ())
    with pytest.raises(IllegalAction, match="over"):
        game.play(Bid(1, 2))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: Rules(raises="face-first"), "not wild"),
        (lambda: Rules(dice=7), "dice cannot be 7"),
        (lambda: Rules(dice=True), "dice cannot be True"),
        (lambda: Rules.preset("poker"), "no ruleset 'poker'"),
        (lambda: Rules.preset("ld1", jokers=2), "no rule 'jokers'"),
        (lambda: Game.start("ld1"), "must be a Rules"),
        (lambda: Game.start(Rules(), players=7), "2 to 6"),
        (lambda: Game.start(Rules(), players=2, opener=2), "0 to 1"),
        (lambda: Game.start(Rules(), players=3, hands=[(1,), (2,)]), "disagree"),
        (lambda: Game.start(Rules(), hands=[(7,), (2,)]), "faces 1 to 6"),
        (lambda: Game.start(Rules(), hands=[(), (2,)]), "1 to 5 dice"),
        (lambda: Game.start(Rules(), hands=[1, 2]), "lists of faces"),
        (lambda: Game.start(Rules(), seed=" "), "empty"),
        (lambda: Game.start(Rules(), seed="a\nb"), "one line"),
        (lambda: Game.start(Rules()).view(-1), "0 to 3"),
    ],
)
def test_bad_arguments_are_refused_with_the_reason(make, words):
    with pytest.raises(ValueError, match=words):
        make()
