"""The coach's side of the board: the grade of a move, the good moves, and the likely replies."""

from contextlib import suppress

from liars_dice.analysis.position import Position
from liars_dice.app.coach import advice, reasons
from liars_dice.app.coach.board import charts
from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.board.state import Answers
from liars_dice.app.locales import _, say
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.pieces import button, card, problem, row
from liars_dice.engine.phrase import cause_of
from liars_dice.engine.rules import Rules
from liars_dice.engine.table import Table
from liars_dice.engine.view import ActionData, action_from_data

LISTED = 5


def _moves(seat: int, moves: list[tuple[ActionData, float]], rules: Rules, key: str) -> Html:
    """Each steps forward. Its figure is how often the expert makes it."""

    def one(action: ActionData, share: float) -> Html:
        often = el("small", "<1%" if share < 0.005 else f"{share:.0%}")
        return button(
            "",
            join(move_chip(action_from_data(action), rules), " ", often),
            e.AddMove(seat, action),
        )

    return el("div.row.onward", (one(*move) for move in moves[:LISTED]), id=key)


def _grade(players: Company, position: Position, answers: Answers) -> Child:
    if answers.tried is None:
        return None
    view, action = position.before_the_last_move()
    graded = move_chip(action, view.rules), " ", reasons.grade_tag(answers.tried["grade"])
    return card(
        _("Your move"), el("p", graded, id="grade"), reasons.explained(players, view, answers.tried)
    )


def _advice(players: Company, position: Position, answers: Answers) -> Child:
    try:
        view = position.view()
    except ValueError as error:
        return el("p", say(cause_of(error)), id="missing")
    if (found := answers.advice) is None:
        return el("p.aside", _("Asking the expert…"))
    good = [(move["action"], move["share"]) for move in found["good"]]
    reading = reasons.reading(players, view, found["reading"])
    return (
        el("p", advice.advice(players, view, found["claim"]), id="advice"),
        advice.picture(players, view, found["claim"]),
        el("p.aside", _("How often the expert makes each good move. Press one to step forward.")),
        _moves(0, good, view.rules, "good"),
        reading and el("details", el("summary", _("The reading of each cup")), reading),
        row(button("", _("Play it out"), e.PlayOut())),
    )


def draw(players: Company, position: Position, table: Table, answers: Answers) -> Child:
    parts: list[Child] = []
    with suppress(ValueError):
        parts.append(_grade(players, position, answers))
    if answers.trouble:
        parts.append(
            el(
                "section.card",
                problem(answers.trouble),
                row(button("", _("Try again"), e.AskAgain())),
            )
        )
    if table.turn == 0:
        heading = _("The answer") if position.moves else _("If you open")
        parts.append(card(heading, _advice(players, position, answers), id="answer"))
    elif table.turn is not None and table.this_round.sight == "own":
        about = el(
            "p.aside", _("Estimated, over the hands that fit the bids. Press one to step forward.")
        )
        replies = _moves(table.turn, [*answers.replies], table.rules, "replies")
        found = (about, replies) if answers.replies else el("p.aside", _("Asking the expert…"))
        parts.append(card(_("Likely replies from {name}", name=players[table.turn].name), found))
    if answers.chart:
        drawn = charts.draw(answers.chart, table.rules, table.this_round.standing)
        parts.append(card(_("Every hand at once"), drawn, id="chart"))
    return parts
