"""A duel's table. It is the usual one, with the link to send where the bots would be thinking."""

from liars_dice.app.core.events import Go
from liars_dice.app.core.state import State
from liars_dice.app.friends.by_link import events as e
from liars_dice.app.friends.by_link import lobby, notes, words
from liars_dice.app.friends.by_link.duel import table_of
from liars_dice.app.friends.by_link.packing import pack
from liars_dice.app.friends.by_link.pieces import paste_box
from liars_dice.app.friends.by_link.side import Side
from liars_dice.app.friends.by_link.state import AtDuel
from liars_dice.app.locales import _, say
from liars_dice.app.play import controls, house_moves, result, screen
from liars_dice.app.play.state import Table, TableByLink
from liars_dice.app.ui.markup import Child, Html, classes, el, join
from liars_dice.app.ui.names import friend_name
from liars_dice.app.ui.pieces import button, icon_button, row, text_input
from liars_dice.app.ui.sheet import Sheet


def _link(state: State, side: Side) -> tuple[Child, Child]:
    """Its box and its button. A move that storage has not taken could be made again, otherwise."""
    if state.journal_unsaved:
        return el("p.problem", say(words.UNKEPT)), None
    link = words.address(state, pack(side.duel))
    box = text_input(link, None, aria_label=_("Link to send"), id="link")
    label = _("Send the link") if state.share_sheet else _("Copy the link")
    return (
        el("div.sending", box, button("", _("QR code"), e.TurnTo("code"))),
        row(button("primary", label, e.Send(), id="send")),
    )


def _sending(state: State, side: Side) -> Html:
    box, send = _link(state, side)
    status = el("p.status", words.status(side), id="status")
    return join(status, box, send, paste_box(state, _("Paste their reply here")))


def _owes_the_result(side: Side) -> bool:
    """The friend cannot know how it ended until they have one more link."""
    duel = side.duel
    if duel.resigned is not None:
        return duel.resigned == side.seat
    return table_of(duel).reveals[-1].caller != side.seat


def _result(state: State, table: Table, side: Side) -> Html:
    owes, lifted = _owes_the_result(side), bool(table.game.reveals)
    resigned = side.duel.resigned is not None
    rematch = button(
        "plain" if owes else "primary", _("Rematch"), e.InviteAgain(rematch=True), id="rematch"
    )
    last = _("Send this last link, so that {name} sees the result.", name=friend_name(side.friend))
    return join(
        el("h2", words.status(side), id="outcome") if resigned else result.heading(table),
        el("p.rated", el("b", words.score(state.journal, side.friend)), id="score"),
        (el("p", last), _link(state, side)) if owes else row(rematch),
        el(
            "div.row.quiet",
            owes and rematch,
            lifted and button("plain", _("Review"), e.Review()),
            lifted and button("plain", _("Were the dice fair?"), e.TurnTo("fairness")),
        ),
    )


def _table(state: State, table: Table, side: Side) -> Sheet:
    bar = join(
        icon_button("back", _("Your games"), Go("friend"), data_keys="escape"),
        screen.title(table),
        icon_button("menu", _("About this game"), e.TurnTo("about"), data_keys="r"),
    )
    taller = house_moves.has_any(side.duel.rules)

    def with_panel(kind: str, content: Html, focus: str) -> Sheet:
        selector = classes(f"section.controls.{kind}", taller=taller)
        panel = el(selector, content, id=kind, aria_label=_("Your move"))
        return screen.sheet(state, table, bar, panel)._replace(
            focus=(focus, table.tag), awake=False
        )

    if table.stage == "over" or side.duel.resigned is not None:
        first = "send" if _owes_the_result(side) else "rematch"
        return with_panel("result", _result(state, table, side), first)._replace(phase="over")
    if table.revealing or side.to_move:
        return screen.sheet(state, table, bar, controls.panel(state, table))
    return with_panel("by-link", _sending(state, side), "send")._replace(phase="waiting")


def draw(state: State) -> Sheet:
    here, kept = state.of(AtDuel), state.of(TableByLink)
    if state.screen == "friend" or here is None or kept is None:
        return lobby.draw(state)
    if state.screen == "duel-notes":
        return notes.draw(state, here)
    return _table(state, kept.table, here.side)._replace(place={"duel": here.side.duel.id.hex()})
