"""Each drill's questions. They come from the count, so they need no worker."""

import itertools
import random
from collections.abc import Callable
from typing import Literal, NamedTuple

from liars_dice.bots.counter import BOT as CARD
from liars_dice.bots.counting import HALF, ONE, count
from liars_dice.engine.bids import ACE, FACES, Bid, Call
from liars_dice.engine.game import Game
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import PERSON
from liars_dice.engine.view import View, legal_bids

# Players store these names.
Drill = Literal["how-many", "call-or-raise", "her-hand", "opening"]
Option = int | Bid | Call | None
"""A count in sixths, a move, or None for any raise."""
HARDEST = 4
OPTIONS = 4
JUMPS, JUMPS_FROM = 0.25, 3
"""The share of bids that are one higher than the card's, from that level on."""


class Question(NamedTuple):
    game: Game
    """Seat 0 is to move."""
    about: Bid
    """The bid whose count explains the answer."""
    options: tuple[Option, ...]
    answer: Option
    rival: int = 0

    @property
    def view(self) -> View:
        return self.game.view(0)


def _round(rules: Rules, level: int, rng: random.Random, bids: int) -> Game | None:
    """None if someone would have called before seat 0's turn."""
    players = rng.choice((2, 3) if level == 0 else (2, 3, 4, 4) if level < HARDEST else (4, 5, 6))
    whole = rules.lives > 0
    sizes = [
        rules.dice if whole else rng.randint(min(3, rules.dice) if level < 3 else 1, rules.dice)
        for _ in range(players)
    ]
    if level == 0 and not whole and rules.dice >= 3:
        # A third of these comes out whole.
        sizes[1:] = [3] * (players - 1)
    hands = [rng.choices(FACES, k=size) for size in sizes]
    seats = [("", PERSON), *[("", "counter")] * (players - 1)]
    game = Game.start(rules, hands=hands, seats=seats, opener=-bids % players, seed="drill")
    for _ in range(bids):
        assert game.turn is not None
        if not isinstance(move := CARD.honestly(game.view(game.turn)), Bid):
            return None
        # The card never jumps, but it has to be read from rivals who do.
        higher = Bid(move.quantity + 1, move.face, move.plain)
        jumps = level >= JUMPS_FROM and rng.random() < JUMPS and higher in game.legal_actions()
        game = game.play(higher if jumps else move)
    return game


def _around(answer: int, level: int, rng: random.Random) -> tuple[Option, ...]:
    step = ONE if level < 2 else HALF
    below = rng.randint(0, min(OPTIONS - 1, answer // step))
    return tuple(answer + step * (place - below) for place in range(OPTIONS))


def _how_many(rules: Rules, level: int, rng: random.Random) -> Question | None:
    game = _round(rules, level, rng, 0 if level < 2 else rng.randint(1, level))
    if game is None:
        return None
    faces = [bid.face for _seat, bid in game.bids if level > 2 or bid.face != ACE]
    about = Bid(1, rng.choice(faces or FACES[1:]))
    total = count(game.view(0), about).total
    return Question(game, about, _around(total, level, rng), total)


def _call_or_raise(rules: Rules, level: int, rng: random.Random) -> Question | None:
    """The harder the level, the nearer the sum is to the line."""
    game = _round(rules, level, rng, rng.randint(1, 7))
    if game is None or not (choices := CARD.choices(view := game.view(0))):
        return None
    standing = game.bids[-1][1]
    spare = count(view, standing).total - ONE * standing.quantity + CARD.best(choices).spare
    gap = abs(spare - CARD.limit(view))
    calls = CARD.honestly(view) is Call.LIAR
    # Most turns are raises, so most of those are passed over.
    if not HARDEST - level < gap <= 3 * (HARDEST + 2 - level) or (not calls and rng.random() < 0.5):
        return None
    return Question(game, standing, (Call.LIAR, None), Call.LIAR if calls else None)


def in_one_cup(view: View, rival: int, about: Bid) -> tuple[int, int]:
    """What the count gives one rival: their share of the hidden dice, and what their bids add."""
    found = count(view, about)
    return found.share * view.dice[rival] // found.hidden, found.heard.get(rival, 0)


def _her_hand(rules: Rules, level: int, rng: random.Random) -> Question | None:
    game = _round(rules, level, rng, rng.randint(1, 1 + level))
    if game is None:
        return None
    rival, said = rng.choice(game.bids)
    if rival == 0 or (said.face == ACE and level < 2):
        return None
    about = Bid(1, said.face if level < 3 or rng.random() < 0.6 else rng.choice(FACES[1:]))
    total = sum(in_one_cup(game.view(0), rival, about))
    return Question(game, about, _around(total, max(level, 2), rng), total, rival)


def _opening(rules: Rules, level: int, rng: random.Random) -> Question | None:
    game = _round(rules, level, rng, 0)
    assert game is not None
    view = game.view(0)
    if not isinstance(best := CARD.honestly(view), Bid):
        return None
    own, near = count(view, best).total, 2 if level < 2 else 1
    # A face that counts the same would be as good an answer.
    wrong = [
        bid
        for bid in legal_bids(view)
        if (
            bid.face == best.face
            and bid.plain == best.plain
            and abs(bid.quantity - best.quantity) == near
        )
        or (bid.quantity == best.quantity and count(view, bid).total < own and not bid.plain)
    ]
    options = sorted([best, *rng.sample(wrong, min(len(wrong), OPTIONS - 1))])
    return Question(game, best, tuple(options), best) if len(options) > 1 else None


_MAKERS: dict[Drill, Callable[[Rules, int, random.Random], Question | None]] = {
    "how-many": _how_many,
    "call-or-raise": _call_or_raise,
    "her-hand": _her_hand,
    "opening": _opening,
}
TRIES = 200


def question(drill: Drill, rules: Rules, level: int, seed: str) -> Question:
    """House rules may leave no such question, and it is then of the classic game."""
    rng = random.Random(seed)
    tries = (_MAKERS[drill](rules if n < TRIES else Rules(), level, rng) for n in itertools.count())
    return next(filter(None, tries))
