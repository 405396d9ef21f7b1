"""Handlers that need a review to be open."""

from collections.abc import Callable
from typing import TypeVar

from liars_dice.app.coach.review.state import Review
from liars_dice.app.core.messages import Event
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step

E = TypeVar("E", bound=Event)


def in_review(kind: type[E]) -> Callable[[Callable[[State, Review, E], Step]], object]:
    def register(handler: Callable[[State, Review, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            review = state.of(Review)
            return handler(state, review, event) if review else (state, [])

        return handles(kind)(guarded)

    return register
