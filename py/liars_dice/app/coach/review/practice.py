"""Learn from your mistakes: each costly turn again, with only that seat's dice showing."""

from liars_dice.analysis.results import ERRORS, Decision
from liars_dice.app.coach import position
from liars_dice.app.coach.known import styles_in
from liars_dice.app.coach.review import events as e
from liars_dice.app.coach.review import words
from liars_dice.app.coach.review.guard import in_review
from liars_dice.app.coach.review.state import Practice, Review
from liars_dice.app.core.effects import RunJob, Say
from liars_dice.app.core.events import Back
from liars_dice.app.core.state import State, Step
from liars_dice.app.locales import _, say
from liars_dice.engine.bids import Bid
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import action_from_data, view_to_data

TURNS = 5
"""The most that one sitting goes back to."""


def costly_turns(review: Review) -> list[Decision]:
    """In the order of play. A call out of turn has no other move to try."""
    turns = [d for d in review.errors if review.positions[d["move"]].turn == review.seat]
    return sorted(turns[:TURNS], key=lambda decision: decision["move"])


def _now(state: State, review: Review, practice: Practice | None, *said: str) -> Step:
    return state.put(review._replace(practice=practice)), [*map(Say, said)]


@in_review(e.Practise)
def _practise(state: State, review: Review, event: e.Practise) -> Step:
    turns = costly_turns(review)
    if not 0 <= event.turn < len(turns):
        return state, [Back()]
    # It is a place of its own in the browser's history, so that Back leads to the review.
    state = state._replace(journeys=state.journeys + (review.practice is None))
    review = review._replace(move=turns[event.turn]["move"])
    asked = position.question(review.view, state.settings.priced)
    return _now(state, review, Practice(event.turn, len(turns)), asked)


@in_review(e.Pick)
def _pick(state: State, review: Review, event: e.Pick) -> Step:
    bid = action_from_data(event.bid)
    if review.practice is None or not isinstance(bid, Bid):
        return state, []
    return _now(state, review, review.practice._replace(picked=bid))


@in_review(e.Try)
def _try(state: State, review: Review, event: e.Try) -> Step:
    if review.practice is None or review.practice.answered:
        return state, []
    practice = review.practice._replace(asked=state.now.id, tried=None, problem=None)
    job = e.Weigh(practice.asked, view_to_data(review.view), event.action, styles_in(review.save))
    return state.put(review._replace(practice=practice)), [RunJob(job)]


@in_review(e.Tried)
def _tried(state: State, review: Review, event: e.Tried) -> Step:
    if review.practice is None or review.practice.asked != event.asked:
        return state, []
    right = event.judged["grade"] not in ERRORS
    practice = review.practice._replace(asked="", tried=event.judged, answered=right)
    return _now(state, review, practice, words.attempt(review, event.judged))


@in_review(e.NotTried)
def _not_tried(state: State, review: Review, event: e.NotTried) -> Step:
    if review.practice is None or review.practice.asked != event.asked:
        return state, []
    why = phrase("The expert could not be asked: {cause}", cause=event.cause)
    return _now(state, review, review.practice._replace(asked="", problem=why), say(why))


@in_review(e.GiveUp)
def _give_up(state: State, review: Review, event: e.GiveUp) -> Step:
    if review.practice is None:
        return state, []
    practice = review.practice._replace(asked="", tried=None, answered=True)
    return _now(state, review, practice, _("Here is the answer."))
