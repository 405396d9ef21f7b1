"""The controls for moves that only some tables have. A table that lacks one shows nothing of it."""

from liars_dice.app.core.messages import Event
from liars_dice.app.locales import _, say
from liars_dice.app.play import events as e
from liars_dice.app.play import picker, words
from liars_dice.app.play.state import Table
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.moves import NAMES
from liars_dice.app.ui.pieces import Attribute, art, button, die, unseen
from liars_dice.app.ui.words import dice_words, percent
from liars_dice.engine.bids import Bid, Move, backs_a_pass
from liars_dice.engine.odds import chance
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import View, fault


def control(
    name: str, label: Child, event: Event, keys: str, usable: object, **more: Attribute
) -> Html:
    return button(name, label, event, aria_disabled=not usable, id=name, data_keys=keys, **more)


def has_any(rules: Rules) -> bool:
    """Whether the picker has a row for them."""
    declared, reverses = rules.plain_ones == "declared", rules.direction == "opener"
    return declared or reverses or rules.passing or rules.reroll


def _plain(table: Table, view: View | None) -> Html:
    current = table.game.this_round
    if view and picker.offers_plain(table, view):
        flies = current.standing and not current.wild_for(current.standing)
        # Translators: the second only undoes Go plain. Nothing doubles, so it is not 飞.
        label = join(_("Go wild 飞") if flies else _("Go wild"))
    else:
        label = join(el("span", art("mark", "plain"), " ", _("Go plain 斋")))
    usable = view and picker.switched(table, view)
    return control("go-plain", label, e.SwitchPlain(table.tag), "z", usable, data_repeats=True)


def _pass(table: Table, view: View | None) -> Html:
    usable = view and not fault(view, Move.PASS)
    truth = None
    if view and usable and table.viewer is not None:
        truth = el("small", _("you hold one") if backs_a_pass(view.hand) else _("as a bluff"))
    event = e.MakeMove(table.tag, Move.PASS.value)
    return control("pass", join(say(NAMES[Move.PASS]), " ", truth), event, "a", usable)


def _reverse(table: Table, view: View | None) -> Html:
    label = el("span", art("icon", "reverse"), " ", say(NAMES[Move.REVERSE]))
    event = e.MakeMove(table.tag, Move.REVERSE.value)
    return control("reverse", label, event, "d", view and not fault(view, Move.REVERSE))


def _reroll(table: Table, view: View | None, bid: Bid | None, priced: bool) -> Html:
    usable = view and bid and len(view.hidden) > 1
    label = join(_("Re-roll"))
    if view and bid and usable and table.viewer is not None:
        offer = picker.reroll(table, view, bid)
        if not fault(view, offer):
            odds = priced and percent(chance(view, offer))
            label = join(
                el("span", label, aria_hidden=True),
                el("small", map(die, sorted(offer.shows)), " ", odds, aria_hidden=True),
                unseen(words.reroll(view, offer, priced)),
            )
    throw, choose = e.MakeReroll(table.tag), e.SwitchChoosing(table.tag)
    return join(
        control("reroll", label, throw, "t", usable),
        control(
            "choose",
            _("Choose dice"),
            choose,
            "w",
            usable,
            aria_pressed=table.turn.choosing,
            data_repeats=True,
        ),
    )


def buttons(table: Table, view: View | None, bid: Bid | None, priced: bool) -> Html:
    """`view` is None unless it is a person's turn."""
    rules, opened = table.game.rules, bool(table.game.bids)
    # One is only for the opener and the other never is, so they share a place.
    reverses = rules.direction == "opener" and not (rules.passing and opened)
    return join(
        rules.plain_ones == "declared" and _plain(table, view),
        _reverse(table, view) if reverses else rules.passing and _pass(table, view),
        rules.reroll and _reroll(table, view, bid, priced),
    )


def dice_to_show(table: Table, view: View, bid: Bid) -> Html:
    """In place of the faces, while the player chooses."""
    chosen = picker.showing(table, view, bid)
    tiles = (
        button(
            "face",
            join(
                el("span", die(value), aria_hidden=True),
                el("small", _("show") if place in chosen else _("throw"), aria_hidden=True),
                unseen(_("Show die {number}, a {face}", number=place + 1, face=value)),
            ),
            e.SwitchShown(table.tag, place),
            id=f"show-{place}",
            aria_pressed=place in chosen,
            data_keys=place + 1,
            data_repeats=True,
        )
        for place, value in enumerate(sorted(view.hidden))
    )
    return el("div.faces", tiles, role="group", aria_label=_("The dice to show"))


def obliging(table: Table) -> Html:
    """The opener's choice of how a palifico round is seen."""
    few = dice_words(table.game.rules.palifico)
    choices = (
        (Move.OBLIGE_OPEN, "o", _("Everyone sees all the dice but their own.")),
        (Move.OBLIGE_CLOSED, "x", _("Only those down to {dice} see their own.", dice=few)),
    )
    return join(
        el("p.status", _("Obligar: open or closed?"), id="oblige", tabindex=-1),
        (
            button(
                "oblige",
                join(say(NAMES[move]), " ", el("small", about)),
                e.MakeMove(table.tag, move.value),
                data_keys=key,
            )
            for move, key, about in choices
        ),
    )
