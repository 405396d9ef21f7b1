"""The look on each face. It goes by what the whole table has seen, so it gives no die away."""

from liars_dice.app.play.state import Table
from liars_dice.app.ui.seats import Mood
from liars_dice.engine.bids import Call
from liars_dice.engine.reveal import Reveal


def victor(reveal: Reveal) -> int | None:
    """Who won the call. Nobody wins a calza that was wrong."""
    if reveal.caller_was_right:
        return reveal.caller
    return reveal.challenged if reveal.call is Call.LIAR else None


def mood(table: Table, seat: int) -> Mood | None:
    game = table.game
    if not table.left[seat]:
        return "out"
    if table.call:
        return "calling" if seat == table.call[0] else None
    if not table.revealing:
        on_turn = table.stage == "bidding" and seat == game.turn and not table.skipping
        return "thinking" if on_turn else None
    reveal = game.reveals[-1]
    if seat == game.winner:
        return "winning"
    if reveal.changes[seat] < 0:
        return "caught"
    return "winning" if seat == victor(reveal) else None
