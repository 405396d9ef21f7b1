"""The Coach setting. A move is held until it is judged, so that taking it back shows nothing."""

from liars_dice.app.career import settling
from liars_dice.app.coach.known import styles_in
from liars_dice.app.core import saving
from liars_dice.app.core.effects import RunJob, Say
from liars_dice.app.core.events import HelpTaken, OddsShown
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import Outcome, State, Step, also, notify
from liars_dice.app.locales import _
from liars_dice.app.play import events as e
from liars_dice.app.play import words
from liars_dice.app.play.jobs import Check
from liars_dice.app.play.stages import at_table, make_move
from liars_dice.app.play.state import Table, seated
from liars_dice.app.store.saves import decided
from liars_dice.engine.bids import Action
from liars_dice.engine.phrase import phrase
from liars_dice.engine.view import action_from_data, action_to_data, view_to_data


def watches(state: State, table: Table) -> bool:
    """Not among several people, where its words would give a hand away."""
    alone = len(table.people) == 1 and not table.save.marked("guided") and not table.by_link
    return state.settings.coach == "on" and alone


def helped(state: State, table: Table) -> tuple[State, Table, Outcome]:
    """By a hint or the coach. At any table, the game is then no longer the player's own."""
    state, noted = settling.forfeit_if_losing(state, table.save)
    table = table._replace(save=table.save._replace(marks=table.save.marks | {"unrated"}))
    state, written = saving.keep(seated(state, table), table.as_saved)
    return state, table, noted + written


@handles(HelpTaken)
def _help_taken(state: State, event: HelpTaken) -> Step:
    if (table := state.of(Table)) is None:
        return state, []
    state, _table, outcome = helped(state, table)
    return state, outcome


@handles(OddsShown)
def _odds_shown(state: State, event: OddsShown) -> Step:
    if (table := state.of(Table)) is None or decided(table.game):
        return state, []
    table = table._replace(save=table.save._replace(marks=table.save.marks - {"no-odds"}))
    state, written = saving.keep(seated(state, table), table.as_saved)
    return also(notify(state, phrase("With the odds on, this game cannot earn a star.")), *written)


def hold(state: State, table: Table, action: Action) -> Step:
    """Raises IllegalAction. Even its silence is advice, so the game is unrated from here on."""
    assert table.actor is not None
    table.game.play(action, table.actor)
    turn = table.turn._replace(held=action, refusal=None, hint=None, asking=False)
    state, table, noted = helped(state, table._replace(turn=turn))
    assert table.actor is not None
    view = view_to_data(table.game.view(table.actor))
    job = Check(table.tag, view, action_to_data(action), styles_in(table.save))
    return state, [*noted, RunJob(job)]


@at_table(e.Checked)
def _checked(state: State, table: Table, event: e.Checked) -> Step:
    held = table.turn.held
    if held is None or held != action_from_data(event.judged["played"]):
        return state, []
    if event.judged["grade"] != "mistake":
        return make_move(state, table, held)
    table = table._replace(turn=table.turn._replace(mistake=event.judged))
    said = words.mistake(table)
    return seated(state, table), [Say(said)]


@at_table(e.NotChecked)
def _not_checked(state: State, table: Table, event: e.NotChecked) -> Step:
    if table.turn.held is None or table.turn.mistake:
        return state, []
    state, said = notify(state, phrase("The coach could not be asked, so that move stands."))
    return also(make_move(state, table, table.turn.held), *said)


@at_table(e.PlayAnyway)
def _play_anyway(state: State, table: Table, event: e.PlayAnyway) -> Step:
    return (state, []) if table.turn.held is None else make_move(state, table, table.turn.held)


@at_table(e.TakeBack)
def _take_back(state: State, table: Table, event: e.TakeBack) -> Step:
    table = table._replace(turn=table.turn._replace(held=None, mistake=None))
    return seated(state, table), [Say(_("The move is taken back."))]
