"""The board's questions for the worker. Each names its position by the position's link."""

import random
from collections.abc import Iterator
from typing import TYPE_CHECKING

from liars_dice import bots
from liars_dice.analysis.position import Position
from liars_dice.analysis.styles import habits_of, judge_for
from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.odds.positions import STRANGER, from_link, kinds_at, position_of
from liars_dice.app.core.messages import Event, Job, UrgentJob
from liars_dice.bots.habit_counts import Habits
from liars_dice.engine.bids import FACES
from liars_dice.engine.phrase import cause_of, phrase
from liars_dice.engine.setup import PERSON
from liars_dice.engine.view import action_to_data

if TYPE_CHECKING:
    from liars_dice.analysis.advise import Way

MOST_REPLIES = 5


def _asked(key: str) -> tuple[Position, dict[int, Habits], list[str]]:
    table = from_link(key)
    assert table is not None
    return position_of(table), habits_of(["", *kinds_at(table)[1:]]), kinds_at(table)


def _way(kind: str, habits: dict[int, Habits]) -> "Way":
    from liars_dice.analysis.advise import way_of, way_of_bot

    known = kind not in (STRANGER, "expert")
    return way_of_bot(bots.named(kind)) if known else way_of(judge_for(habits))


def _failed(key: str, cause: str) -> Event:
    return e.Failed(key, phrase("The expert could not be asked: {cause}", cause=cause))


class Advise(UrgentJob):
    """The move to make, or if the player has just made one, its grade."""

    key: str

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.advise import advise
        from liars_dice.analysis.review import judge

        position, habits, kinds = _asked(self.key)
        if position.moves and position.moves[-1][0] == 0:
            view, action = position.before_the_last_move()
            yield e.Graded(self.key, judge(view, action, styles=kinds))
        if position.table().turn == 0:
            yield e.Advised(self.key, advise(position, habits))

    def failed(self, cause: str) -> Event:
        return _failed(self.key, cause)


class Survey(Job):
    """Every kind of hand on the player's turn, and the likely replies on a rival's."""

    keys: list[str]

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.advise import chart, likely_replies

        for key in self.keys:
            position, habits, kinds = _asked(key)
            if not (turn := position.table().turn):
                yield from (
                    e.Charted(key, row) if row else e.Working() for row in chart(position, habits)
                )
                continue
            for found in likely_replies(position, _way(kinds[turn], habits)):
                ranked = sorted((found or {}).items(), key=lambda each: -each[1])[:MOST_REPLIES]
                replies = [(action_to_data(action), share) for action, share in ranked]
                yield e.Replied(key, replies) if found else e.Working()

    def failed(self, cause: str) -> Event:
        return _failed(self.keys[0], cause)


class DealToFit(UrgentJob):
    key: str
    seed: str

    def steps(self) -> Iterator[Event]:
        from liars_dice.analysis.advise import fitting_hands
        from liars_dice.analysis.completing import played_out

        (position, habits, kinds), rng = _asked(self.key), random.Random(self.seed)
        hands = [*position.hands(position.table())]
        hands[0] = hands[0] or tuple(rng.choices(FACES, k=position.dice[0]))
        for seat in (seat for seat, held in enumerate(position.dice) if held and not hands[seat]):
            for weights in fitting_hands(position, seat, _way(kinds[seat], habits)):
                if weights:
                    hands[seat] = rng.choices([*weights], [*weights.values()])[0]
                yield e.Working()
        seats = [PERSON, *("expert" if kind == STRANGER else kind for kind in kinds[1:])]
        try:
            yield e.Dealt(self.key, played_out(position, hands, seats, self.seed).record())
        except ValueError as error:
            yield e.Failed(self.key, cause_of(error))

    def failed(self, cause: str) -> Event:
        return _failed(self.key, cause)
