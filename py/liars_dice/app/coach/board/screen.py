"""The board. With the bids closed it is only the exact odds, which come before all else."""

from liars_dice.analysis.position import read_moves
from liars_dice.app.coach.board import answer, bidding, sheet
from liars_dice.app.coach.board import events as e
from liars_dice.app.coach.board.state import KEPT, Answers, Entering, asking, would_help
from liars_dice.app.coach.odds import entering, panels
from liars_dice.app.coach.odds.positions import STRANGER, kinds_at, lives_at, position_of
from liars_dice.app.coach.odds.real_table import RealTable
from liars_dice.app.coach.odds.requests import OpenBoard
from liars_dice.app.coach.odds.state import Odds, table_in
from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.names import Company, company
from liars_dice.app.ui.pieces import (
    button,
    card,
    field,
    icon_button,
    problem,
    row,
    select,
    text_input,
)
from liars_dice.app.ui.sharing import share_button
from liars_dice.app.ui.sheet import Sheet, page
from liars_dice.app.ui.words import lives_words
from liars_dice.engine.phrase import cause_of
from liars_dice.engine.rules import MAX_PLAYERS
from liars_dice.engine.setup import FRIEND, MAX_NAME, PERSON, Occupant


def _players(table: RealTable) -> Company:
    rivals = (
        Occupant("", kind)
        if kind in CHARACTERS
        else Occupant(_("Seat {number}", number=seat + 1), FRIEND)
        for seat, kind in enumerate(kinds_at(table))
        if seat
    )
    return company((Occupant("", PERSON), *rivals))


def _who(table: RealTable) -> Html:
    kinds = {
        STRANGER: _("A stranger"),
        "expert": _("Plays soundly"),
        "honest": _("Always honest"),
        "bluffer": _("Loves a bluff"),
        "caller": _("Quick to call"),
    } | {key: say(words.name) for key, words in CHARACTERS.items()}
    fields = [
        field(_("Seat {number}", number=seat + 1), select(kinds, kind, e.ChooseKind(seat)))
        for seat, kind in enumerate(kinds_at(table)[:MAX_PLAYERS])
        if seat and table.dice[seat]
    ]
    counts = {str(n): lives_words(n) for n in range(1, table.rules.lives + 1)}
    fields += [
        field(
            _("Lives of seat {number}", number=seat + 1),
            select(counts, str(left), e.ChooseLives(seat)),
        )
        for seat, left in enumerate(lives_at(table))
        if left
    ]
    return el("details", el("summary", _("Who are they?")), el("div.fields", fields), id="who")


def _round(state: State, table: RealTable) -> tuple[Html, Child]:
    """The card of the bids, and all that follows from them."""
    players, typed = _players(table), state.of(Entering) or Entering()
    entered: Child = None
    try:
        entered = bidding.so_far(players, read_moves(table.said), table.rules)
        position = position_of(table)
        now = position.table()
    except ValueError as error:
        back = not entered and bool(table.said) and row(button("", _("Step back"), e.TakeBack()))
        return card(_("The bids"), entered, problem(cause_of(error)), back, id="bids"), None
    bids = card(_("The bids"), entered, bidding.pad(players, now, typed), id="bids")
    lifted = now.called is not None and bidding.lifting(players, now, typed)
    found = answer.draw(players, position, now, state.of(Answers) or Answers())
    return bids, (found, lifted, el("div.card", _who(table)))


def _keeping(state: State) -> Html:
    name = text_input((state.of(Entering) or Entering()).name, e.TypeName(), maxlength=MAX_NAME)
    kept = (
        el(
            "li",
            button("plain", el("bdi", each.name), OpenBoard(each.fragment)),
            icon_button("close", _("Forget {name}", name=each.name), e.Forget(each.at)),
        )
        for each in reversed(KEPT.read(state.journal))
    )
    return card(
        _("Keep this position"),
        el(
            "div.row.ends",
            field(_("A name for this position"), name),
            button("", _("Keep"), e.Keep()),
        ),
        bool(KEPT.read(state.journal)) and el("ul.games", kept, id="kept"),
        row(
            share_button(state, "position", e.Share()),
            button("plain", _("The card and the charts"), Go("sheet")),
        ),
        bidding.being_written(state),
    )


def _gate() -> Html:
    return card(
        _("You have a game under way"),
        el("p", _("Opening the board counts as a hint, so that game will not be rated.")),
        row(
            button("primary", _("Return to the table"), Go("table")),
            button("", _("Open it anyway"), e.OpenAnyway()),
        ),
        id="gate",
    )


def draw(state: State) -> Sheet:
    if state.screen == "sheet":
        return sheet.draw(state)
    title = _("Ask the coach")
    if would_help(state):
        return page(state, title, _gate())
    odds, table, with_bids = state.of(Odds) or Odds(), table_in(state), asking(state)
    entry = entering.entry(state, odds, table, with_bids)
    options = entering.options(odds, table, with_bids)
    if with_bids:
        bids, found = _round(state, table)
        rest = found, panels.heat_table(table), options, _keeping(state)
        parts = el("div.reckoner.asking", el("div.stack", entry, bids), el("div.stack", rest))
    else:
        parts = el("div.reckoner", entry, panels.heat_table(table), options)
    drawn = page(state, title, parts, el("div.afloat", problem(odds.problem)))
    label = _("Only the odds") if with_bids else _("Add bids")
    switch = button("plain", label, e.ShowBids(not with_bids), id="show-bids")
    return drawn._replace(bar=join(drawn.bar, switch))
