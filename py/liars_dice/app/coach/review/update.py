"""Stepping through a past game while the worker judges it."""

from dataclasses import replace

from liars_dice import bots
from liars_dice.app.coach import findings
from liars_dice.app.coach.review import events as e
from liars_dice.app.coach.review import practice as _practice_handlers  # noqa: F401
from liars_dice.app.coach.review import words
from liars_dice.app.coach.review.guard import in_review
from liars_dice.app.coach.review.opening import begin
from liars_dice.app.coach.review.state import Review
from liars_dice.app.core.effects import Copy, Download, Say
from liars_dice.app.core.events import PlayOn
from liars_dice.app.core.noting import note
from liars_dice.app.core.state import Outcome, State, Step, also
from liars_dice.app.locales import _, say
from liars_dice.app.store.game_links import to_game
from liars_dice.app.store.plan import DEFAULT_BOT
from liars_dice.engine.phrase import phrase
from liars_dice.engine.setup import PERSON


@in_review(e.ChooseSeat)
def _choose_seat(state: State, review: Review, event: e.ChooseSeat) -> Step:
    return begin(state, review.save, {"seat": event.text})


@in_review(e.JudgeAgain)
def _judge_again(state: State, review: Review, event: e.JudgeAgain) -> Step:
    return begin(state, review.save, review.place)


def _tallied(state: State, review: Review) -> Step:
    """One's own game counts towards Your play and the puzzles, once."""
    save = review.save
    if findings.counted_seat(save) != review.seat or save.id in findings.tallied(state.journal):
        return state, []
    # The game in hand is given its date only as it is written.
    dated = save._replace(updated=save.updated or state.now.ms)
    learnt = findings.learnt_from(dated, review.seat, [*review.decisions.values()])
    return note(state, *findings.outdated(state.journal), *learnt)


@in_review(e.Judged)
def _judged(state: State, review: Review, event: e.Judged) -> Step:
    if review.run != event.run:
        return state, []
    item = event.item
    review = review._replace(progress=item["progress"])
    outcome: Outcome = []
    if decision := item.get("decision"):
        review = review._replace(decisions={**review.decisions, decision["move"]: decision})
    if chances := item.get("chances"):
        review = review._replace(chances={**review.chances, chances["move"]: chances["seats"]})
    if summary := item.get("summary"):
        review = review._replace(summary=summary)
        outcome = [Say(_("The review is complete."))] if state.screen == "review" else []
        return also(_tallied(state.put(review), review), *outcome)
    return state.put(review), outcome


@in_review(e.NotJudged)
def _not_judged(state: State, review: Review, event: e.NotJudged) -> Step:
    if review.run != event.run:
        return state, []
    why = phrase("The moves could not be judged: {cause}", cause=event.cause)
    return state.put(review._replace(problem=why)), [Say(say(why))]


@in_review(e.StepTo)
def _step_to(state: State, review: Review, event: e.StepTo) -> Step:
    if not 0 <= event.move < len(review.positions) - 1:
        return state, []
    review = review._replace(move=event.move, jumps=review.jumps + event.jump)
    return state.put(review), [Say(words.step(review))]


@in_review(e.Branch)
def _branch(state: State, review: Review, event: e.Branch) -> Step:
    """In a person's seat the other people stay. In a bot's, the player is alone with bots."""
    game = review.game if event.from_end else review.positions[review.move]
    if game.turn is None:
        return state, []
    shipped = (*bots.names(), *bots.characters())
    staying = (*shipped, PERSON) if game.seats[review.seat].kind == PERSON else shipped
    seats = [s if s.kind in staying else s._replace(kind=DEFAULT_BOT.kind) for s in game.seats]
    seats[review.seat] = seats[review.seat]._replace(kind=PERSON)
    reached = game.setup.later_hands[: game.round - 1]
    setup = replace(game.setup, seats=tuple(seats), later_hands=reached, guessed=frozenset())
    return state, [PlayOn(replace(game, setup=setup))]


@in_review(e.ShareGame)
def _share(state: State, review: Review, event: e.ShareGame) -> Step:
    return state, [Copy(f"{state.address}#{to_game(review.game)}")]


@in_review(e.SaveRecord)
def _save_record(state: State, review: Review, event: e.SaveRecord) -> Step:
    return state, [Download(f"liars-dice-{state.now.today}.txt", review.game.record())]
