"""Measures one seat's play in one game, for the rating. The judge sees only what that seat saw."""

from collections.abc import Iterator, Mapping

from liars_dice import bots
from liars_dice.analysis.grading import is_error
from liars_dice.analysis.rating import Form
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.bots.appraisal import Appraisal, Evaluator, read_chance
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.game import Game, positions
from liars_dice.engine.view import View

KINDEST, HARSHEST = -0.2, 0.3
"""A move's regret is held between these, so that one slip of the finger cannot swamp a game."""


def regret(found: Appraisal, played: Action) -> float:
    return min(max(found.behind(played), KINDEST), HARSHEST)


def _decision(form: Form, judge: Evaluator, view: View, played: Action) -> Form:
    found = judge.appraise(view, played)
    return form._replace(
        decisions=form.decisions + 1,
        errors=form.errors + is_error(found, played),
        regret=form.regret + regret(found, played),
    )


def _round(form: Form, game: Game, seat: int, ratings: Mapping[str, float]) -> Form:
    rivals = [ratings[s.kind] for n, s in enumerate(game.seats) if game.dice[n] and n != seat]
    players = len(rivals) + 1
    weight = len(rivals) / players**2
    return form._replace(
        par=form.par + 1 / players,
        weight=form.weight + weight,
        field=form.field + weight * sum(rivals) / len(rivals),
    )


def _call(form: Form, judge: Evaluator, view: View, caller: int) -> Form:
    bidder, bid = view.bids[-1]
    if view.seat not in (bidder, caller):
        return form
    true = read_chance(view, bid, judge.reading(view, bid, called=(caller, Call.LIAR)))
    if view.seat == caller:
        return form._replace(risk=form.risk + true, called=form.called + 1)
    return form._replace(risk=form.risk + 1 - true, doubted=form.doubted + 1)


def forms(
    game: Game, seat: int, *, left: bool = False, ratings: Mapping[str, float] = RATINGS
) -> Iterator[Form]:
    """The form of a `classic` game so far, in short steps. If `left`, the round in hand is lost."""
    judge, form = bots.evaluator(), Form(len(game.seats), left=left)
    for before, (mover, action) in zip(positions(game), game.moves, strict=False):
        if not before.dice[seat]:
            break
        if isinstance(action, Call):
            form = _round(_call(form, judge, before.view(seat), mover), before, seat, ratings)
        if mover == seat:
            form = _decision(form, judge, before.view(seat), action)
            yield form
    if left and game.turn is not None and game.dice[seat]:
        form = _round(form._replace(par=form.par - 1), game, seat, ratings)
    sums = {name: round(getattr(form, name), 4) for name in ("regret", "par", "risk", "weight")}
    yield form._replace(field=round(form.field, 1), **sums)
