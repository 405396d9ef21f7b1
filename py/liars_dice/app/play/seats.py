"""The seats round the felt. Each keeps its place from the first bid to the verdict."""

from liars_dice.app.locales import _
from liars_dice.app.play import dice, reveal
from liars_dice.app.play.moods import mood
from liars_dice.app.play.state import Table
from liars_dice.app.ui.markup import Child, Html, classes, el
from liars_dice.app.ui.moves import move_chip
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import art, unseen
from liars_dice.app.ui.seats import face, name, name_plate
from liars_dice.engine.bids import Bid, Move, bid_of
from liars_dice.engine.settling import next_seat


def nearest(table: Table) -> int:
    """The seat at the bottom: the person who plays next, or who was to when the call came."""
    game, first = table.game, table.actor
    held, step, turn = game.dice, game.this_round.direction, game.turn or 0
    if table.revealing:
        last = game.reveals[-1]
        held, step = tuple(map(len, last.hands)), last.this_round.direction
        turn = next_seat(held, last.challenged, step)
        first = last.caller if last.caller in table.people else None
    order = (((turn if first is None else first) + n * step) % len(held) for n in range(len(held)))
    playing = [seat for seat in order if held[seat]]
    return next((seat for seat in (*playing, *table.people) if seat in table.people), 0)


def _last_said(table: Table, seat: int) -> Html | None:
    game = table.game
    moves = reversed(game.this_round.moves)
    spoken = (bid_of(move) or move for mover, move in moves if mover == seat)
    last = next((move for move in spoken if isinstance(move, Bid) or move is Move.PASS), None)
    if last is None or table.skipping:
        return None
    which = f"{last.quantity}-{last.face}" if isinstance(last, Bid) else "pass"
    selector = classes("span.said", standing=game.bids[-1][0] == seat)
    return el(selector, move_chip(last, game.rules), id=f"said-{seat}-{which}")


def seat_at(table: Table, seat: int, at: str, remark: tuple[int, str] | None) -> Html:
    game, who, far = table.game, company_of(table.save)[seat], at != "s"
    holding = table.handing_over or table.turn.holder is not None
    lit = table.actor if holding else game.turn
    on_turn = table.stage == "bidding" and lit == seat and not table.skipping
    beside: Child
    below: Child
    if table.revealing and game.reveals[-1].hands[seat]:
        beside = reveal.change(table, seat)
        below = el("span.plate", name(who)), far and reveal.tray(table, seat)
    else:
        left = table.left[seat]
        beside = left > 0 and art("cup", "down")
        on_show = far and left > 0 and dice.on_show(table, seat)
        below = (
            name_plate(who, left, bool(game.lives), on_show),
            on_turn and unseen(" " + _("(to play)")),
            far and not table.revealing and _last_said(table, seat),
        )
    bubble = remark and remark[0] == seat and el("p.talk", el("q", remark[1]), id="talk")
    return el(
        classes("li.seat", turn=on_turn, out=not table.left[seat]),
        el("span.figure", face(who.portrait, mood(table, seat)), beside),
        below,
        reveal.shout(table, seat),
        bubble,
        data_at=at,
        id=f"seat-{seat}",
    )
