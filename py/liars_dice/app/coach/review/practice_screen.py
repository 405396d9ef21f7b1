"""One costly turn to try again, and then its answer."""

from liars_dice.app.coach import position, reasons
from liars_dice.app.coach.review import events as e
from liars_dice.app.coach.review import words
from liars_dice.app.coach.review.state import Practice, Review
from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.ui.markup import Child, el
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import button, card, problem, row
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.engine.view import action_from_data


def _asking(state: State, review: Review, practice: Practice) -> Child:
    said = practice.tried and words.attempt(review, practice.tried)
    return (
        el("p.question", position.question(review.view, state.settings.priced)),
        position.chooser(review.view, practice.picked, e.Pick, e.Try, state.settings.priced),
        el("p", _("Asking the expert…") if practice.asked else said, id="attempt"),
        practice.problem and problem(practice.problem),
        row(button("plain", _("Show the answer"), e.GiveUp())),
    )


def _played(review: Review) -> Child:
    decision = review.decisions[review.move]
    played = move_chip(action_from_data(decision["played"]), review.game.rules)
    before = _("In round {number} the move was:", number=decision["round"])
    return el("p", before, " ", played, " ", reasons.grade_tag(decision["grade"]), id="played")


def _answer(state: State, review: Review, practice: Practice) -> Child:
    company, decision = company_of(review.save), review.decisions[review.move]
    last = practice.turn + 1 == practice.turns
    onward = _("Back to the review") if last else _("Next mistake")
    return (
        practice.tried and el("p.question", words.attempt(review, practice.tried), id="attempt"),
        # The why is of the game's move, and would be taken for that of the one just tried.
        _played(review),
        reasons.explained(company, review.view, decision),
        row(button("primary", onward, e.Practise(practice.turn + 1), id="onward", data_keys="n")),
        reasons.folded(
            state,
            reasons.good_moves(decision, review.game.rules),
            reasons.reading(company, review.positions[review.move], decision["reading"]),
        ),
    )


def draw(state: State, review: Review, practice: Practice) -> Sheet:
    table = card(
        _("Mistake {number} of {total}", number=practice.turn + 1, total=practice.turns),
        position.table(company_of(review.save), review.view),
        not practice.answered and _played(review),
    )
    rest = (_answer if practice.answered else _asking)(state, review, practice)
    body = el("div.columns", table, el("section.card", rest), id="practice")
    sheet = page(state, _("Try again"), body)
    focus = "onward" if practice.answered else "title"
    return sheet._replace(
        place={**review.place, "practice": "on"}, focus=(focus, f"practice {practice.turn}")
    )
