"""Each character does what is said of it, and knowing that pays."""

import random
import subprocess
import sys
from functools import cache
from statistics import fmean

import pytest

import readers
import strategies
from liars_dice import Bid, Call, Game, Move, Reroll, Rules, bots, chance
from liars_dice.analysis.rating import NEWCOMER
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.arena.games import interval, play_game
from liars_dice.arena.match import Match
from liars_dice.bots.cast import CAST
from liars_dice.bots.cast.noticing import faces_named
from liars_dice.engine.game import positions
from readers import holds
from taking_part import parts

PLAIN = [name for name, kind in bots.CHARACTERS.items() if not kind.needs_numpy]


def test_the_twelve_are_listed_alike_everywhere_and_apart_from_the_plain_bots():
    assert len(bots.characters()) == 12 and not {*bots.characters()} & {*bots.names()}
    assert bots.characters() == tuple(CAST) == tuple(CHARACTERS) == tuple(readers.AWARE)
    assert [c.style.remembers for c in CAST.values()] == [
        kind.remembers for kind in bots.CHARACTERS.values()
    ]


def test_all_but_the_top_three_play_without_numpy():
    script = (
        "import sys\n"
        "from liars_dice import Rules, bots\n"
        "from liars_dice.arena.games import play_game\n"
        "for name in bots.characters()[:9]:\n"
        "    play_game(Rules(), [bots.named(name, habits={0: {}})] * 2, 'a')\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize("name", bots.characters())
def test_plays_legally_under_any_rules(name):
    rng, bot = random.Random(name), bots.named(name)
    for number in range(12 if name in PLAIN else 2):
        game = Game.start(strategies.house_rules(rng), players=rng.randint(2, 4), seed=str(number))
        for _ in range(40):
            if game.turn is None:
                break
            if game.turn % 2:
                game = game.play(strategies.random_action(game, rng))
            else:
                game = game.play(bot.choose(game.view(game.turn), rng))


@cache
def turns_of(name, rival):
    """(view, action) in duels with the player who knows the tell of `rival`."""
    table = [bots.named(name), readers.AWARE[rival]]
    games = [play_game(Rules(), table, f"tells/{n}") for n in range(25 if name in PLAIN else 8)]
    return [
        (position.view(0), action)
        for game in games
        for position, (seat, action) in zip(positions(game), game.moves, strict=False)
        if seat == 0
    ]


def lengths(view):
    return [holds(view.hand, face) for face in range(2, 7)]


def opens(view, action):
    return not view.bids


def bids(view, action):
    return isinstance(action, Bid)


def on_its_longest(view, bid):
    return holds(view.hand, bid.face) >= max(lengths(view))


def faces_a_jump_on_its_face(view, action):
    if len(view.bids) != 2 or chance(view, view.standing) < 0.03:
        return False
    first, second = (bid for _, bid in view.bids)
    return first.face == second.face and second.quantity >= first.quantity + 2


# When the tell can show, and what is then done.
TELLS = {
    "tuppence": (bids, on_its_longest),
    "dabble": (
        lambda v, a: v.bids and 3 * v.standing.quantity > sum(v.dice) and chance(v, v.standing) < 1,
        lambda v, a: a is Call.LIAR,
    ),
    "barnaby": (lambda v, a: v.bids and bids(v, a), lambda v, a: a.face == v.standing.face),
    "truffle": (opens, lambda v, a: (a.face == 6) == (3 * holds(v.hand, 6) <= len(v.hand))),
    "bramble": (bids, lambda v, a: holds(v.hand, a.face) and chance(v, a) >= 0.5),
    "morwen": (
        opens,
        lambda v, a: (3 * a.quantity > sum(v.dice)) == (2 * max(lengths(v)) <= len(v.hand)),
    ),
    "rusty": (opens, lambda v, a: a.quantity - v.unseen // 3 == holds(v.hand, a.face)),
    "rascal": (opens, lambda v, a: holds(v.hand, a.face) == min(lengths(v))),
    "mochi": (lambda v, a: v.bids and 0.25 <= chance(v, v.standing) < 0.6, bids),
    "greta": (opens, on_its_longest),
    "saffron": (lambda v, a: len(v.bids) == 1 and 0.03 <= chance(v, v.standing) < 0.5, bids),
    "corvina": (faces_a_jump_on_its_face, bids),
}


def rate(turns, name):
    when, does = TELLS[name]
    shown = [bool(does(*turn)) for turn in turns if when(*turn)]
    assert len(shown) >= 8
    return sum(shown) / len(shown)


@pytest.mark.parametrize("name", bots.characters())
def test_the_tell_shows_in_its_play_and_less_in_anothers(name):
    other = "rusty" if name in ("rascal", "corvina") else "rascal"
    assert rate(turns_of(name, name), name) >= 0.9 > rate(turns_of(other, name), name)


@cache
def any_turns():
    """Of random play, which gets into more corners than the characters' own."""
    rng, views = random.Random(0), []
    for number in range(30):
        game = Game.start(Rules(), players=2 + number % 3, seed=f"corners/{number}")
        while game.turn is not None:
            views.append(game.view(game.turn))
            game = game.play(strategies.random_action(game, rng))
    return views


def sure_to_lose(view, action):
    return chance(view, view.standing) == 1 if action is Call.LIAR else not chance(view, action)


@pytest.mark.parametrize("name", bots.characters())
def test_it_breaks_its_tell_only_where_keeping_it_is_sure_to_lose(name):
    (when, does), bot, rng = TELLS[name], bots.named(name), random.Random(name)
    views = [view for view in any_turns() if when(view, Bid(1, 2))]
    for view in views if name in PLAIN else views[:40]:
        if when(view, action := bot.choose(view, rng)) and not does(view, action):
            keeping = (a for a in view.legal_actions() if not when(view, a) or does(view, a))
            assert all(sure_to_lose(view, other) for other in keeping), (view, action)


def test_a_tell_holds_for_a_bid_that_comes_with_a_re_roll():
    table = [bots.named("barnaby")] * 3
    games = [play_game(Rules.preset("track"), table, f"re-rolls/{n}") for n in range(6)]
    raises = [
        (position.this_round.standing, action.bid)
        for game in games
        for position, (_, action) in zip(positions(game), game.moves, strict=False)
        if position.bids and isinstance(action, Reroll)
    ]
    assert raises and all(before.face == after.face for before, after in raises)


def test_dabble_calls_a_high_bid_though_he_could_pass():
    hands = [(2, 2, 3, 3, 4), (2, 3, 4, 5, 6), (2, 2, 3, 3, 4)]
    view = Game.start(Rules.preset("cacho"), hands=hands, opener=0).play(Bid(6, 5)).view(1)
    assert bots.named("steady").choose(view, random.Random(0)) is Move.PASS
    assert bots.named("dabble").choose(view, random.Random(0)) is Call.LIAR


def test_a_newcomer_has_a_part_in_nearly_every_round():
    rounds = [part for number in range(40) for part in parts(f"test/{number}")]
    assert fmean(part.had_a_turn for part in rounds) >= 0.9
    # Longer rounds than this would keep them waiting.
    assert 3.2 <= fmean(part.bids for part in rounds) <= 3.9


def test_the_weakest_are_the_nearest_to_a_newcomer():
    """A link with a seed seats three or more of the nearest, and must always seat the same."""
    nearest = sorted(bots.characters(), key=lambda name: abs(RATINGS[name] - NEWCOMER))
    assert tuple(nearest) == bots.characters()


ROUNDS = {
    "barnaby": 100,
    "rusty": 100,
    "mochi": 200,
    "morwen": 800,
    "truffle": 1000,
    "saffron": 60,
    "corvina": 150,
}


@pytest.mark.slow
@pytest.mark.parametrize("name", bots.characters())
def test_using_the_tell_wins_more_rounds(name):
    rounds = ROUNDS.get(name, 500 if name in PLAIN else 250)
    gain, margin = readers.gain(name, rounds, "test", readers.OPENERS[name])
    # The network is too slow to ask for confidence here. The benchmark does.
    assert gain > (margin if name in PLAIN else 0)


@pytest.mark.parametrize("name", bots.characters())
def test_it_opens_at_a_sensible_height_and_never_calls_what_it_can_see(name):
    bot = bots.named(name)
    for seed in range(12):
        bid = bot.choose(Game.start(Rules(), seed=str(seed), opener=0).view(0), random.Random(seed))
        assert 5 <= bid.quantity * (3 if bid.face == 1 else 1) <= 12
    calls = [view for view, action in turns_of(name, name) if action is Call.LIAR]
    assert calls and all(chance(view, view.standing) < 1 for view in calls)


@pytest.mark.parametrize(("rung", "games"), [(3, 400), (8, 150)])
def test_it_beats_the_one_three_below(rung, games):
    match = Match(rules=Rules(), entrants=(PLAIN[rung], PLAIN[rung - 3]), seed="test")
    wins = sum(outcome.winner == 0 for outcome in match.play(range(games)))
    assert interval(wins, games)[0] > 0.5


def test_a_fixed_habit_does_worse_against_one_that_remembers_it():
    without, remembered = readers.remembered("rascal", 500, "test", whole=False)
    loss, margin = readers.paired(without, remembered)
    assert loss > margin


def test_only_the_stronger_ones_take_note():
    habits = {0: {"opens_shortest": [40, 40], "opens_longest": [0, 40]}}
    noting = [n for n in bots.characters() if bots.named(n, habits=habits) is not bots.named(n)]
    assert noting == list(bots.characters()[7:])


def test_what_they_notice_without_numpy_is_what_the_expert_counts():
    game = play_game(Rules(), [*map(bots.named, ("bluffer", "easy", "bold"))], "noticing")
    for seat in range(3):
        counted = bots.habits(game.view(seat), seat)
        seen = [faces_named(reveal).get(seat, (0, 0, 0)) for reveal in game.reveals]
        assert [*map(sum, zip(*seen, strict=True))] == [
            counted[f"opens_{which}"][column] + counted[f"bids_{which}"][column]
            for which, column in (("longest", 0), ("shortest", 0), ("longest", 1))
        ]
