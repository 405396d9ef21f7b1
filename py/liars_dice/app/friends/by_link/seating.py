"""Puts a side of a duel on the table, and plays what the player has not yet answered."""

from liars_dice.app.core.effects import Say
from liars_dice.app.core.state import Outcome, State, Step
from liars_dice.app.friends.by_link import words
from liars_dice.app.friends.by_link.duel import seats_of, table_of
from liars_dice.app.friends.by_link.side import Side
from liars_dice.app.friends.by_link.state import AtDuel
from liars_dice.app.play import words as table_words
from liars_dice.app.play.stages import enter
from liars_dice.app.play.state import Stage, Table, TableByLink
from liars_dice.app.store.saves import Save
from liars_dice.engine.game import Game
from liars_dice.engine.setup import Setup


def _table(state: State, side: Side) -> Table:
    duel, last = side.duel, state.of(TableByLink)
    seats = [*seats_of(duel, side.seat)]
    # At their own table the player is "You".
    seats[side.seat] = seats[side.seat]._replace(name="")
    hands = tuple(side.hand if seat == side.seat else () for seat in range(2))
    setup = Setup(duel.rules, tuple(seats), duel.id.hex(), duel.opener, None)
    save = Save(Game(setup, table_of(duel), hands), duel.id.hex(), state.now.today)
    # These count down, so that no moment shares a tag with one at the other table.
    return Table(save, last.table.sitting - 1 if last else -1, by_link=True)


def sit(state: State, side: Side, *, moved: bool = False) -> Step:
    """With `moved`, the player has just played, and nothing needs showing again."""
    table, public = _table(state, side), table_of(side.duel)
    spoken = any(seat == side.seat for seat, _action in public.this_round.moves)
    stage: Stage = "bidding"
    said: Outcome = [] if side.to_move else [Say(words.status(side))]
    if not (moved or spoken or public.called or side.duel.resigned is not None):
        if public.reveals:
            stage, said = "counting", [Say(table_words.reveal_summary(table))]
        elif side.hand:
            stage = "dealing"
    elif side.to_move:
        said = [Say(table_words.round_begins(table))]
    return enter(state.put(AtDuel(side)), table, stage, said)
