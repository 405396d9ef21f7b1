"""A past game with every hand face up, and what each decision cost."""

from itertools import count

from liars_dice.analysis.results import Decision
from liars_dice.app.coach import advice, position, reasons
from liars_dice.app.coach.known import styles_in
from liars_dice.app.coach.odds.requests import board_button
from liars_dice.app.coach.review import events as e
from liars_dice.app.coach.review import practice_screen, words
from liars_dice.app.coach.review.practice import costly_turns
from liars_dice.app.coach.review.state import Opening, Review
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui import charts
from liars_dice.app.ui.hands import counted_dice, hand_row, odd_worth, plain_dice
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.moves import move_chip, trail
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import (
    button,
    card,
    field,
    grid,
    problem,
    progress,
    row,
    select,
)
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import about, faces_words, percent
from liars_dice.engine.bids import Bid, Call, Reroll
from liars_dice.engine.odds import chance
from liars_dice.engine.view import action_from_data
from liars_dice.lab.results import Curve, Curves

COSTLIEST = 2


def _moment(review: Review, decision: Decision, rank: int) -> Html:
    played = move_chip(action_from_data(decision["played"]), review.game.rules)
    heading = el("b", _("Round {number}:", number=decision["round"]), " ", played)
    if cause := decision["cause"]:
        said = [_("{habit}.", habit=say(advice.HABITS[cause])), words.cost(decision)]
    else:
        said = [words.feat(review, decision)]
    name = _("Show number {rank}", rank=rank)
    return el(
        "li",
        el("div", heading, " ", reasons.grade_tag(decision["grade"]), el("small", sentences(said))),
        button("", _("Show"), e.StepTo(decision["move"], jump=True), aria_label=name),
    )


def _verdict(review: Review) -> Html:
    content: Child
    if review.problem:
        content = problem(review.problem), row(button("", _("Try again"), e.JudgeAgain()))
    elif review.summary:
        said = words.verdict(review.summary, company_of(review.save)[review.seat])
        lines = (el("li", el("b", word), " ", rest) for word, rest in said)
        learn = button("primary", _("Learn from your mistakes"), e.Practise(0))
        content = el("ul.lines", lines), bool(costly_turns(review)) and row(learn)
    else:
        bar = progress(_("Progress of the review"), review.progress)
        content = bar, el("p", _("Judging each move…"))
    return card(_("The verdict"), content, id="verdict")


def _what_mattered(review: Review) -> Child:
    worst = review.errors[:COSTLIEST]
    errors = [_moment(review, each, rank) for rank, each in enumerate(worst, 1)]
    feat = [_moment(review, each, len(worst) + 1) for each in review.feats[:1]]
    return (
        bool(errors) and card(_("The costliest decisions"), el("ol.games", errors), id="costliest"),
        bool(feat) and card(_("Well played"), el("ol.games", feat), id="well-played"),
    )


def _chances(review: Review) -> Html:
    summary, points = review.summary, sorted(review.chances.items())
    series: list[Curve] = [
        {"name": who.name, "points": [(move, 100 * chances[seat]) for move, chances in points]}
        for seat, who in enumerate(company_of(review.save))
    ]
    chart: Curves = {
        "kind": "curves",
        "x_label": _("Move"),
        "y_label": _("Chance of winning, % (estimated)"),
        "series": series,
        "x_range": (0, len(review.positions) - 1),
        "y_range": (0, 100),
        "cursor": review.move,
    }
    overall = words.overall(review, summary) if summary else _("Each seat’s chance of winning.")
    heading = el("summary", _("The chance of winning"))
    folded = el("details", heading, el("p", overall), charts.draw(chart, overall), id="luck")
    return el("div.card", folded)


def _decision(state: State, review: Review, decision: Decision) -> Html:
    view, company = review.view, company_of(review.save)
    played = action_from_data(decision["played"])
    bids = (
        (_("Faced"), view.standing, decision["standing_read"]),
        (_("Made"), played, decision["read"]),
    )
    odds = [
        (
            join(label, " ", move_chip(bid, review.game.rules)),
            percent(chance(view, bid)),
            about(read),
        )
        for label, bid, read in bids
        if isinstance(bid, Bid | Reroll) and read is not None
    ]
    return join(
        el("p", reasons.grade_tag(decision["grade"]), " ", words.cost(decision), id="grade"),
        bool(decision.get("merit")) and el("p", words.feat(review, decision), id="feat"),
        reasons.explained(company, view, decision),
        reasons.folded(
            state,
            bool(odds)
            and grid((_("Is the bid true?"), _("Basic odds"), _("Reading the bids")), odds),
            reasons.good_moves(decision, view.rules),
            reasons.reading(company, review.positions[review.move], decision["reading"]),
        ),
    )


def _finish(review: Review) -> Child:
    return review.game.winner is None and button("", _("Finish this game"), e.Branch(True))


def _steps(review: Review, own: list[int]) -> Html:
    move, moves = review.move, len(review.positions) - 1

    def step(label: str, name: str, target: int, keys: str | None = None) -> Html:
        return button(
            "",
            label,
            e.StepTo(target),
            aria_disabled=not 0 <= target < moves,
            aria_label=name,
            title=name,
            data_keys=keys,
            data_repeats=True,
        )

    return el(
        "div.steps",
        step("«", _("Previous decision"), max((n for n in own if n < move), default=-1)),
        step("‹", _("Previous move"), move - 1, "arrowleft"),
        step("›", _("Next move"), move + 1, "arrowright"),
        step("»", _("Next decision"), min((n for n in own if n > move), default=-1)),
    )


def _felt(review: Review) -> Html:
    """The table once the move is made, or for a call, as the cups are lifted."""
    _seat, action = review.game.moves[review.move]
    game = review.positions[review.move + (not isinstance(action, Call))]
    company, current = company_of(review.save), game.this_round
    # With a hand missing, numbers on the others would not add up to the count.
    tally = None if any(number == game.round for number, _ in game.setup.guessed) else count(1)
    bid = current.standing if current.passer is None else None
    rows = []
    for seat, dice in enumerate(game.hands):
        if (game.round, seat) in game.setup.guessed:
            rows.append(position.unseen_row(company, seat, len(dice)))
        elif dice and bid:
            shown = counted_dice(current, dice, bid, tally)
            rows.append(hand_row(company, seat, dice, shown, worth=odd_worth(current, dice, bid)))
        elif dice:
            rows.append(hand_row(company, seat, dice, plain_dice(dice, seat == current.passer)))
    hands = el("ul.hands", rows, aria_label=_("Hands"))
    return el("div.felt.still", hands, trail(company, current.moves, review.game.rules))


def _thrown(review: Review) -> Child:
    seat, action = review.game.moves[review.move]
    hand = faces_words(review.positions[review.move].view(seat).hand)
    before = _("Before the throw, the hand was {faces}.", faces=hand)
    return isinstance(action, Reroll) and el("p", before, id="before")


def _stepper(state: State, review: Review) -> Html:
    moves, move = review.game.moves, review.move
    own = [number for number, (seat, _action) in enumerate(moves) if seat == review.seat]
    decision = review.decisions.get(move)
    pending = _("Not judged yet.") if move in own else _("Step on to this seat’s next decision.")
    return card(
        _("Move {move} of {moves}", move=move + 1, moves=len(moves)),
        _steps(review, own),
        el("p.question", words.step(review), id="step"),
        _felt(review),
        _thrown(review),
        _decision(state, review, decision) if decision else el("p.aside", pending),
        row(button("primary", _("Play on from here"), e.Branch()), _finish(review)),
        decision and row(board_button(review.view, styles_in(review.save))),
        id="stepper",
        tabindex=-1,
    )


def _content(state: State, review: Review) -> Child:
    if len(review.positions) == 1:
        nothing = el("p", _("No move has been made."))
        return card(_("Nothing to review"), nothing, row(_finish(review)))
    seats = {str(seat): who.name for seat, who in enumerate(company_of(review.save))}
    findings = el("div.stack", _verdict(review), _what_mattered(review), _chances(review))
    return (
        el("div.columns", findings, _stepper(state, review)),
        el("p.aside", say(words.ESTIMATES)),
        el(
            "div.row.ends",
            field(_("Whose decisions"), select(seats, str(review.seat), e.ChooseSeat())),
            share_button(state, "game", e.ShareGame()),
            button("", _("Save the record"), e.SaveRecord()),
        ),
    )


def draw(state: State) -> Sheet:
    review, awaited = state.of(Review), (state.of(Opening) or Opening()).place
    if awaited or review is None:
        return page(state, _("Review"), el("p", _("Reading the game…")))._replace(
            place=awaited or {}
        )
    if review.practice:
        return practice_screen.draw(state, review, review.practice)
    sheet = page(state, _("Review"), _content(state, review))._replace(place=review.place)
    return sheet._replace(focus=("stepper", str(review.jumps))) if review.jumps else sheet
