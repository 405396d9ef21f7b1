"""Pass and play. A hand is shown only to someone who has just said that it is theirs."""

from liars_dice.app.core.effects import Say
from liars_dice.app.core.routes import hides
from liars_dice.app.core.state import State, Step
from liars_dice.app.locales import _
from liars_dice.app.play import events as e
from liars_dice.app.play import words
from liars_dice.app.play.stages import at_table
from liars_dice.app.play.state import Table, seated
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import art, button, row


def _hidden(table: Table) -> Table:
    """With nothing left on it that tells of a peeked hand, or waits on the coach."""
    turn = table.turn._replace(peeking=False, asking=False, hint=None, choosing=False, shows=None)
    return table._replace(turn=turn._replace(held=None, mistake=None))


def put_down(table: Table) -> Table:
    """Whoever looks at the table next may be someone else."""
    table = _hidden(table)
    return table._replace(turn=table.turn._replace(holder=None, sent_for=False))


def _peeking(state: State, table: Table, seat: int) -> Step:
    if table.game.this_round.sight == "unchosen":
        return seated(state, table), [Say(words.whose_turn(table))]
    turn = table.turn._replace(peeking=True, refusal=None)
    said = words.in_sight(company_of(table.save), table.game.view(seat))
    return seated(state, table._replace(turn=turn)), [Say(said)]


@at_table(e.TakePhone)
def _take_phone(state: State, table: Table, event: e.TakePhone) -> Step:
    if not table.handing_over or event.seat != table.actor:
        return state, []
    return _peeking(state, table._replace(turn=table.turn._replace(holder=event.seat)), event.seat)


@at_table(e.KeepPhone)
def _keep_phone(state: State, table: Table, event: e.KeepPhone) -> Step:
    return seated(state, put_down(table)), []


@at_table(e.Peek)
def _peek(state: State, table: Table, event: e.Peek) -> Step:
    if len(table.people) < 2 or table.actor is None or table.handing_over:
        return state, []
    if table.turn.peeking:
        hidden = put_down(table) if table.callers else _hidden(table)
        return seated(state, hidden), [Say(_("The hand is hidden."))]
    if table.turn.holder == table.actor:
        return _peeking(state, table, table.actor)
    table = table._replace(turn=table.turn._replace(sent_for=True))
    return seated(state, table), [Say(words.whose_turn(table))]


@hides("table")
def _hide(state: State) -> State:
    table = state.of(Table)
    return seated(state, put_down(table)) if table and table.turn.holder is not None else state


def panel(table: Table) -> Html:
    """Its button is where no move's button ever is, so a second tap on a move cannot press it."""
    assert table.actor is not None
    who, sight = company_of(table.save)[table.actor], table.game.this_round.sight
    shows = _("Show the others’ dice") if sight == "open" else _("Show my dice")
    label = join(
        art("portrait", who.portrait),
        el("span", _("I’m {name}", name=who.name), " ", sight != "unchosen" and el("small", shows)),
    )
    take = button(
        "primary.take", label, e.TakePhone(table.tag, table.actor), id="take", data_keys="p"
    )
    keep = row(table.turn.sent_for and button("plain", _("Not now"), e.KeepPhone(table.tag)))
    heading = el("p.status", el("bdi", words.whose_turn(table)), id="status", tabindex=-1)
    return join(heading, take, keep)


def after_reroll(table: Table) -> Html:
    onward = button(
        "primary", _("Hide and pass on"), e.PassOn(table.tag), id="pass-on", data_keys="n"
    )
    return join(el("p.verdict", words.whose_turn(table), id="status"), row(onward))
