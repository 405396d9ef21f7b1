"""Coming back to the table, and sharing it. Importing this brings in the rest of the handlers."""

from liars_dice.app.core.effects import Copy
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Place, State, Step
from liars_dice.app.core.update import odds_shown
from liars_dice.app.play import events as e
from liars_dice.app.play import turn as _turn_handlers  # noqa: F401
from liars_dice.app.play.hand_over import put_down
from liars_dice.app.play.stages import drive
from liars_dice.app.play.starting import warm_up
from liars_dice.app.play.state import Table, seated
from liars_dice.app.store import links
from liars_dice.app.store.saves import UNCOUNTED


@arrives_at("table")
def _arrive(state: State, place: Place) -> Step:
    """The table pauses while it is out of view."""
    if (table := state.of(Table)) is None:
        return show(state, "home", place)
    return seated(state, put_down(table)), [
        *odds_shown(state),
        *warm_up(state, table),
        *drive(state, table),
    ]


@arrives_at("last")
def _arrive_at_last(state: State, place: Place) -> Step:
    shown = state.in_hand and state.in_hand.game.reveals
    return (state, []) if shown else show(state, "table", place)


@handles(e.Share)
def _share(state: State, event: e.Share) -> Step:
    if (save := state.in_hand) is None:
        return state, []
    if event.what == "result":
        from liars_dice.app.career.daily_result import daily_result

        return state, [Copy(f"{daily_result(state.journal, save)}\n{state.address}")]
    from liars_dice.app.store.game_links import to_challenge, to_game

    if event.what == "game":
        return state, [Copy(f"{state.address}#{to_game(save.game)}")]
    # A game with help, or a second try at known dice, is no fair challenge.
    fair = not save.marks & UNCOUNTED
    parts = [to_challenge(save.game, state.remembered.get("name", "")) if fair else ""]
    parts.append(links.to_deal(save.game, save.preset))
    return state, [Copy(f"{state.address}#{'&'.join(filter(None, parts))}")]
