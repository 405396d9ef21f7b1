"""Positions with one clearly best kind of answer, found in the expert's play against itself."""

import itertools
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from liars_dice import bots
from liars_dice.analysis.grading import WIDE, grade_moves, kind_of, lead
from liars_dice.analysis.results import Cause, Puzzle
from liars_dice.analysis.review import judgement
from liars_dice.bots.appraisal import Evaluator
from liars_dice.bots.counting import count
from liars_dice.bots.pricing import odds, safest_raise
from liars_dice.engine.bids import FACES, Action, Bid, Call, bid_of
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import PERSON, Occupant
from liars_dice.engine.view import View, action_from_data, action_to_data, legal_bids

Want = Literal["any", "call", "trap"] | Cause

TABLES = (2, 3, 3, 4, 4)
OBVIOUS = 0.12
"""Nobody needs a puzzle to call a bid whose plain odds are under this."""
PATIENCE, DESPAIR = 150, 600
"""After so many rounds any fair puzzle will do; after so many there is taken to be none."""


def plain_choices(view: View) -> list[Action]:
    """What the plain odds say: the likelier of a call and the safest raise, and `steady`'s move."""
    safest, steady = safest_raise(view), bots.named("steady").choose(view, random.Random(0))
    doubt = 1 - odds(view, view.standing) if view.standing else 0
    if safest is None:
        return [steady]
    return [Call.LIAR if doubt > odds(view, safest[0]) else safest[0], steady]


class Find(NamedTuple):
    view: View
    answers: list[Action]
    """Best first."""

    @property
    def misleads(self) -> bool:
        return not any(choice in self.answers for choice in plain_choices(self.view))

    @property
    def standing_odds(self) -> float:
        return odds(self.view, self.view.standing) if self.view.standing else 1

    @property
    def calls(self) -> bool:
        return isinstance(self.answers[0], Call) and self.standing_odds >= OBVIOUS

    @property
    def bid(self) -> Bid | None:
        return self.answers[0] if isinstance(self.answers[0], Bid) else None


_WANTED: dict[Want, Callable[[Find], object]] = {
    "call": lambda find: find.calls,
    "missed-call": lambda find: find.calls,
    "trap": lambda find: not isinstance(find.answers[0], Call) and find.misleads,
    "called-backed": lambda find: find.bid and find.misleads,
    "called-early": lambda find: find.bid and find.standing_odds < 1 - OBVIOUS,
}
THEMES: tuple[Cause, ...] = ("called-backed", "called-early", "missed-call")
"""Those that come up often enough to be asked for."""


def _rating(find: Find, ahead: float) -> int:
    """A guess at how hard it is, on the scale of the players' ratings."""
    safest = safest_raise(find.view)
    picks_a_face = find.bid is not None and safest is not None and safest[0] not in find.answers
    narrow = min(max(0.6 - ahead, 0), 0.4)
    return 10 * round(80 + 30 * find.misleads + 15 * picks_a_face + 75 * narrow)


def splits_like_faces(view: View, answers: list[Action]) -> bool:
    """Whether a bid is accepted, and as many of a face with the same count is not.

    The judge may have its reasons, but nothing in the hand or the bids shows them to a player.
    """

    def looks(bid: Bid) -> tuple[int, ...]:
        found = count(view, bid)
        return bid.quantity, bid.plain, found.held, found.share, found.total

    accepted = {*filter(None, map(bid_of, answers))}
    alike = {*map(looks, accepted)}
    return any(looks(bid) in alike for bid in legal_bids(view) if bid not in accepted)


def puzzle_at(game: Game, judge: Evaluator) -> Puzzle | None:
    """For the seat on turn; None if no move is wrong. `trap["clear"]` says whether it is fair."""
    if game.turn is None:
        return None
    view = game.view(game.turn)
    tempting = plain_choices(view)
    grading = grade_moves(judge, view, *tempting)
    answers, values = grading.answers(), grading.shown.values
    if not (wrong := [action for action in values if action not in answers]):
        return None
    # What the plain odds say if that is wrong, or else the best of another kind.
    trap = max(wrong, key=lambda a: (a in tempting, kind_of(a) != kind_of(answers[0]), values[a]))
    judged = judgement(judge, grading, trap)
    assert judged["cause"] is not None
    judged["clear"] = judged["clear"] and not splits_like_faces(view, answers)
    return {
        "record": game.record(),
        "seat": view.seat,
        "answers": list(map(action_to_data, answers)),
        "theme": judged["cause"],
        "rating": _rating(Find(view, answers), lead(grading.shown)),
        "trap": judged,
    }


def _deal(rules: Rules, rng: random.Random) -> Game:
    """A round from anywhere in a game, so the hands are of any size."""
    players = rng.choice(TABLES)
    sizes = [rng.randint(1, rules.dice) for _ in range(players)]
    if rules.lives or rng.random() < 0.3:
        sizes = [rules.dice] * players
    hands = [rng.choices(FACES, k=size) for size in sizes]
    seed, opener = f"{rng.getrandbits(32):08x}", rng.randrange(players)
    return Game.start(
        rules, hands=hands, seed=seed, opener=opener, seats=[("", "expert")] * players
    )


def _seated(game: Game) -> Game:
    seats = (Occupant("", PERSON) if n == game.turn else seat for n, seat in enumerate(game.seats))
    return replace(game, setup=replace(game.setup, seats=tuple(seats)))


def _in_a_round(
    game: Game, rng: random.Random, judge: Evaluator, want: Want | None
) -> Puzzle | None:
    wanted = _WANTED[want] if want else bool
    while game.turn is not None and not game.reveals:
        view = game.view(game.turn)
        found = judge.appraise(view, sound=True)
        best = max(found.values, key=found.values.__getitem__)
        # One appraisal plays the move and sifts out most positions, which keeps the search quick.
        if view.bids and lead(found) >= WIDE and wanted(Find(view, [best])):
            puzzle = puzzle_at(_seated(game), judge)
            if puzzle and puzzle["trap"]["clear"]:
                answers = list(map(action_from_data, puzzle["answers"]))
                if wanted(Find(view, answers)) and (want not in THEMES or puzzle["theme"] == want):
                    return puzzle
        game = game.play(rng.choices(list(found.policy), list(found.policy.values()))[0])
    return None


def search(rules: Rules, seed: str, want: Want, judge: Evaluator) -> Iterator[Puzzle | None]:
    """None for each round that had no puzzle, so that each step is short, and last the puzzle."""
    rng = random.Random(f"puzzle/{seed}")
    if want == "any":
        want = "call" if rng.random() < 0.5 else "trap"
    for rounds in range(DESPAIR):
        sought = want if rounds < PATIENCE else None
        yield (puzzle := _in_a_round(_deal(rules, rng), rng, judge, sought))
        if puzzle:
            return
    raise ValueError(phrase("No position under these rules has one clearly best answer."))


def puzzles(rules: Rules, seed: str, judge: Evaluator) -> Iterator[Puzzle]:
    """Without end. Of each two, one is a call, and one a raise that the plain odds would miss."""
    rng = random.Random(f"puzzles/{seed}")
    for pair in itertools.count():
        wants: list[Want] = ["call", "trap"]
        for want in rng.sample(wants, 2):
            yield from filter(None, search(rules, f"{seed}/{pair}/{want}", want, judge))
