"""The panel under the felt: the bid picker, the verdict, or the result."""

from liars_dice.app.core.state import State
from liars_dice.app.locales import _, say
from liars_dice.app.play import events as e
from liars_dice.app.play import hand_over, house_moves, picker, result, verdict, words
from liars_dice.app.play.house_moves import control
from liars_dice.app.play.state import Table
from liars_dice.app.ui.markup import Html, classes, el, join
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import art, bid_chip, button, die, row, unseen
from liars_dice.app.ui.seats import name
from liars_dice.app.ui.words import bid_words, face_words, in_100, percent
from liars_dice.engine.bids import FACES, Bid, Call, Reroll
from liars_dice.engine.odds import chance
from liars_dice.engine.view import View, fault


def panel(state: State, table: Table) -> Html:
    if table.stage == "over":
        kind, content = "result", result.panel(state, table)
    elif table.revealing:
        kind, content = "verdict", _verdict(state, table)
    elif table.turn.stuck:
        kind, content = "stuck", _stuck(table)
    elif table.turn.mistake:
        kind, content = "coached", _coached(table)
    elif table.watching:
        kind, content = "watching", _watching(table)
    elif table.handing_over:
        kind, content = "hand-over", hand_over.panel(table)
    elif table.turn.rerolled is not None:
        kind, content = "rerolled", hand_over.after_reroll(table)
    elif table.callers:
        kind, content = "moment", _moment(state, table)
    elif table.persons_turn and table.game.this_round.sight == "unchosen":
        kind, content = "obliging", house_moves.obliging(table)
    else:
        kind, content = "picker", _picker(state, table)
    selector = classes(f"section.controls.{kind}", taller=house_moves.has_any(table.game.rules))
    return el(selector, content, id=kind, aria_label=_("Your move"))


def _status(table: Table) -> Html:
    text = _("Rolling…") if table.stage == "dealing" else words.whose_turn(table)
    return el("p.status", el("bdi", "" if table.skipping else text), id="status")


def _face(table: Table, view: View | None, composed: Bid | None, face: int, priced: bool) -> Html:
    chosen = composed is not None and composed.face == face
    bid = composed if chosen or view is None else picker.offered(table, view, face)
    label, caption = face_words(face, table.game.rules), ""
    if view and bid and priced:
        odds = chance(view, bid)
        label = _(
            "{face}: {bid}, {odds}",
            face=label,
            bid=bid_words(bid, table.game.rules),
            odds=in_100(odds),
        )
        caption = percent(odds)
    elif view:
        about = (
            bid_words(bid, table.game.rules)
            if bid
            else words.refusal(picker.face_fault(table, view, face))
        )
        label = _("{face}: {about}", face=label, about=about)
    quantity = el("b", f"{bid.quantity}×") if bid else None
    mark = bid is not None and bid.plain and art("mark", "plain")
    return button(
        "face",
        join(
            el("span", quantity, die(face), aria_hidden=True),
            el("small", mark, caption, aria_hidden=True),
            unseen(label),
        ),
        e.PickFace(table.tag, face),
        id=f"face-{face}",
        title=None if bid else label,
        aria_pressed=chosen,
        aria_disabled=not bid,
        data_keys=face,
        data_repeats=True,
    )


def _may(view: View, call: Call) -> bool:
    return not fault(view, call) if view.turn == view.seat else call in view.legal_actions()


def _calza(table: Table, view: View | None, priced: bool) -> Html:
    usable = view and _may(view, Call.CALZA)
    exact = None
    if view and view.standing and usable and priced:
        odds = chance(view, view.standing, exactly=True)
        short = el("small", _("exact {percent}", percent=percent(odds)), aria_hidden=True)
        exact = short, unseen(_("exact: {odds}", odds=in_100(odds)))
    event = e.MakeMove(table.tag, Call.CALZA.value)
    also = _("Calza, also called spot on or exact")
    return control("calza", join(_("Calza"), " ", exact), event, "c", usable, title=also)


def _calls(table: Table, view: View | None, bid: Bid | None, priced: bool) -> Html:
    game, tag = table.game, table.tag
    calza = game.rules.calza != "off" and _calza(table, view, priced)
    on_pass = game.this_round.passer is not None and (" ", el("small", _("on the pass")))
    liar = e.MakeMove(tag, Call.LIAR.value)
    # With the dice to show laid out, a bid without them would come as a surprise.
    choosing = table.turn.choosing
    label = _("Bid {bid}", bid=bid_words(bid, table.game.rules)) if bid else _("Bid")
    if bid and choosing:
        label = _("Bid and re-roll: {bid}", bid=bid_words(bid, table.game.rules))
    return el(
        classes("div.calls", with_calza=calza),
        control("liar", join(_("Liar!"), on_pass), liar, "l", view and _may(view, Call.LIAR)),
        calza,
        control(
            "bid",
            join(_("Bid"), choosing and (" ", el("small", _("and re-roll")))),
            e.MakeReroll(tag) if choosing else e.MakeBid(tag),
            "b",
            bid,
            aria_label=label,
            aria_describedby="composed-odds" if not table.callers else None,
        ),
    )


def _picker(state: State, table: Table) -> Html:
    game, tag = table.game, table.tag
    view = game.view(game.turn) if game.turn is not None and table.persons_turn else None
    bid = picker.composed(table, view) if view else None
    priced = picker.shows_odds(state, table)

    def stepper(key: str, sign: str, label: str, by: int, keys: str) -> Html:
        usable = view and bid and not fault(view, picker.stepped(bid, by))
        event = e.ChangeQuantity(tag, by)
        return control(key, sign, event, keys, usable, aria_label=label, data_repeats=True)

    claim: Bid | Reroll | None = bid
    if view and bid and table.turn.choosing:
        faces, claim = house_moves.dice_to_show(table, view, bid), picker.reroll(table, view, bid)
    else:
        tiles = (_face(table, view, bid, face, priced) for face in FACES)
        faces = el("div.faces", tiles, role="group", aria_label=_("Face"))
    line = words.odds_line(view, claim) if view and claim and priced else ""
    composed = (
        bid_chip(bid, table.game.rules)
        if bid
        else view is not None and el("small", say(words.NO_RAISE))
    )
    moves = house_moves.buttons(table, view, bid, priced)
    return join(
        el("div.moves", _status(table), moves) if moves else _status(table),
        faces,
        el(
            "div.quantity",
            stepper("fewer", "−", _("One fewer"), -1, "- arrowdown"),
            el("p.composed", composed, el("span.odds", line, id="composed-odds")),
            stepper("more", "+", _("One more"), 1, "+ = arrowup"),
        ),
        _calls(table, view, bid, priced),
    )


def _moment(state: State, table: Table) -> Html:
    """The chance to call out of turn. No clock runs, so it is the same at any pace, for anyone."""
    assert table.actor is not None
    company = company_of(table.save)
    callers = [
        button(
            "face",
            join(art("portrait", company[seat].portrait), name(company[seat])),
            e.PickCaller(table.tag, seat),
            aria_pressed=seat == table.actor,
            data_keys=place,
            data_repeats=True,
        )
        for place, seat in enumerate(table.callers, 1)
    ]
    if len(callers) > 1:
        who = el("div.faces.callers", callers, role="group", aria_label=_("Who calls"))
        asking = join(el("p.status", _("Who calls out of turn?"), id="status"), who)
    else:
        asking = el("p.verdict", words.chance_to_call(table), id="status")
    return join(
        asking,
        control("let-go", _("Let it go"), e.LetGo(table.tag), "g", True),
        _calls(table, table.game.view(table.actor), None, picker.shows_odds(state, table)),
    )


def _stuck(table: Table) -> Html:
    again = button("primary", _("Try again"), e.Skip(table.tag), id="again")
    stand_in = button("", _("Let a simpler bot move"), e.StandIn(table.tag))
    return join(el("p.verdict", words.stuck(table)), row(again, stand_in))


def _coached(table: Table) -> Html:
    back = button("primary", _("Take it back"), e.TakeBack(table.tag), id="take-back")
    anyway = button("", _("Play it anyway"), e.PlayAnyway(table.tag))
    return join(el("p", words.mistake(table), id="why"), row(anyway, back))


def _skip_to_end(table: Table) -> Html:
    style = "primary" if table.people else ""
    return button(style, _("Skip to the end"), e.SkipToEnd(table.tag), id="to-end", data_keys="e")


def _watching(table: Table) -> Html:
    standing = _("You are out, and watching.") if table.people else _("You are watching the bots.")
    return join(_status(table), el("p.verdict", standing), row(_skip_to_end(table)))


def _verdict(state: State, table: Table) -> Html:
    out = table.watching and bool(table.people)
    if table.stage == "counting":
        skip = button("", _("Skip the count"), e.Skip(table.tag), id="skip")
        return join(el("p.verdict", _("Counting…")), row(skip))
    style = "" if out else "primary"
    onward = button(style, _("Next round"), e.NextRound(table.tag), id="next", data_keys="n")
    sentence = el("p.verdict", verdict.verdict(company_of(table.save), table.game), id="sentence")
    buttons = (
        (onward, _skip_to_end(table)) if out else (table.watching and _skip_to_end(table), onward)
    )
    return join(sentence, row(buttons))
