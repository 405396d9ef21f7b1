"""Entering the round's moves with a thumb, and what was found when the cups lifted."""

from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.board.state import Entering
from liars_dice.app.coach.board.writing import written
from liars_dice.app.coach.review.requests import ReviewSaved
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, ngettext, say
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.moves import NAMES, move_chip
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.pieces import art, button, card, die, field, row, segments, text_input
from liars_dice.app.ui.words import bid_words, face_words
from liars_dice.engine.bids import ACE, FACES, Call, Move, bid_of
from liars_dice.engine.phrase import phrase
from liars_dice.engine.round import Moves
from liars_dice.engine.rules import Rules
from liars_dice.engine.table import Table
from liars_dice.engine.view import View, action_to_data, fault

NUMBERS = 6


def so_far(players: Company, moves: Moves, rules: Rules) -> Child:
    if not moves:
        return None
    said = (
        el(
            "li",
            el("bdi", players[seat].name if seat < len(players) else "?"),
            " ",
            move_chip(action, rules),
        )
        for seat, action in moves
    )
    steppers = bid_of(moves[-1][1]) and (
        button("square", "−", e.ChangeLast(-1), aria_label=_("One fewer"), data_repeats=True),
        button("square", "+", e.ChangeLast(1), aria_label=_("One more"), data_repeats=True),
    )
    listed = el("ol.so-far", said, aria_label=_("This round’s bids"), id="so-far")
    back = button("", _("Step back"), e.TakeBack(), data_repeats=True)
    return el("div.felt.still", listed), row(steppers, back)


def _numbers(table: Table, entering: Entering) -> Html:
    standing, total = table.this_round.standing, sum(table.dice)
    first = total // 3 - NUMBERS // 2
    if standing:
        first = standing.quantity * (
            2 if standing.face == ACE and table.rules.aces in ("halve", "double") else 1
        )
    first = max(min(first, total - NUMBERS + 1), 1)
    numbers = (
        button(
            "face", n, e.ChooseQuantity(n), aria_pressed=n == entering.quantity, data_repeats=True
        )
        for n in range(first, min(first + NUMBERS, total + 1))
    )
    return el("div.faces", numbers, role="group", aria_label=_("Quantity"))


def _faces(rules: Rules, plain: bool) -> Html:
    def tile(face: int) -> Html:
        name = face_words(face, rules)
        label = _("{bid} plain", bid=name) if plain else name
        picture = el("span", die(face), plain and art("mark", "plain"))
        return button("face", picture, e.AddBid(face, plain), aria_label=label, data_repeats=True)

    return el(
        "div.faces",
        map(tile, FACES[plain:]),
        role="group",
        aria_label=_("Plain bids") if plain else _("Face"),
    )


def pad(players: Company, table: Table, entering: Entering) -> Child:
    """A number and then a face, or just a face for the least bid on it."""
    begun = bool(table.this_round.moves)
    seat = table.turn if begun else entering.first_seat(table.dice)
    if seat is None:
        return None
    view = View.of(table._replace(turn=seat), seat, ((),) * len(table.dice))
    others = (
        button("", say(NAMES[move]), e.AddMove(seat, action_to_data(move)))
        for move in (*Call, *Move)
        if not fault(view, move)
    )
    seats = {str(n): str(n + 1) if n else _("You") for n, held in enumerate(table.dice) if held}
    asked = players[seat].told(
        phrase("Your move: a number, then a face."), phrase("{name}: a number, then a face.")
    )
    return (
        not begun and segments(_("Who opened?"), seats, str(seat), e.ChooseOpener()),
        el("p.aside", asked, id="awaited"),
        _numbers(table, entering),
        _faces(table.rules, False),
        table.rules.plain_ones == "declared"
        and table.this_round.wild
        and _faces(table.rules, True),
        row(others, begun and seat > 0 and button("plain", _("Make it my turn"), e.MakeItMyTurn())),
    )


def lifting(players: Company, table: Table, entering: Entering) -> Html:
    hands = (
        field(
            _("The dice of {name}, if you saw them", name=players[seat].name),
            text_input(
                entering.seen.get(seat, ""), e.TypeSeen(seat), inputmode="numeric", maxlength=20
            ),
        )
        for seat, held in enumerate(table.dice)
        if seat and held
    )
    assert table.this_round.standing is not None
    bid = bid_words(table.this_round.standing, table.rules)
    found = text_input(entering.found, e.TypeFound(), inputmode="numeric", maxlength=3)
    return card(
        _("The cups lift"),
        field(_("The bid was {bid}. How many were found?", bid=bid), found),
        hands,
        button("primary", _("Write this round down"), e.WriteRound()),
        id="lifting",
    )


def being_written(state: State) -> Child:
    if (game := written(state)) is None:
        return el("p.aside", _("To write down a real game, enter each round up to its call."))
    rounds = len(game.reveals)
    said = ngettext("{count} round is written down.", "{count} rounds are written down.", rounds)
    return el("p", said, id="written"), row(
        button("", _("Review"), ReviewSaved(game.seed)),
        button("plain", _("Begin another game"), e.StopWriting()),
    )
