"""The dice in sight while a round is bid. All come from the viewer's view, or are on show."""

from liars_dice.app.core.state import State
from liars_dice.app.locales import _
from liars_dice.app.play import events as e
from liars_dice.app.play import words
from liars_dice.app.play.state import Table, deal_ms
from liars_dice.app.ui.markup import Child, Html, el
from liars_dice.app.ui.names import company_of
from liars_dice.app.ui.pieces import button, die
from liars_dice.app.ui.sheet import Felt
from liars_dice.app.ui.words import faces_words, lives_words
from liars_dice.engine.bids import Reroll


def on_show(table: Table, seat: int) -> Html | None:
    """The dice of another seat that are in sight, and a blank for each that is not."""
    dice = () if table.skipping else table.in_sight(seat)
    if not dice:
        return None
    blanks = [el("i")] * (table.game.dice[seat] - len(dice))
    label = _("showing {faces}", faces=faces_words(dice))
    lives = bool(table.game.lives) and el("small", lives_words(table.game.left[seat]))
    return el("span.on-show", map(die, sorted(dice)), blanks, lives, role="img", aria_label=label)


def _peek(table: Table) -> Child:
    sight = table.game.this_round.sight
    if len(table.people) < 2 or table.actor is None or table.handing_over or sight == "unchosen":
        return None
    if table.turn.peeking:
        label = _("Hide")
    elif table.turn.holder is None:
        label = _("Peek as {name}", name=company_of(table.save)[table.actor].name)
    else:
        label = _("Peek at the others’ dice") if sight == "open" else _("Peek at your dice")
    return button("on-felt", label, e.Peek(table.tag), id="peek", data_keys="p")


def own_hand(table: Table, seat: int) -> Html:
    """The canvas draws the dice under the cup. Those on show lie flat beside them."""
    shown = () if table.skipping else table.game.this_round.shown_by(seat)
    out = bool(shown) and el(
        "div.put-out",
        el("span", map(die, sorted(shown))),
        el("small", _("On show")),
        role="img",
        aria_label=_("On show: {faces}", faces=faces_words(shown)),
    )
    if table.viewer is None:
        return el("div.hand-space", out, _peek(table))
    view = table.game.view(table.viewer)
    label = words.own_hand(company_of(table.save)[view.seat], view)
    if not view.hand:
        blanks = [el("i", "?")] * view.dice[view.seat]
        hand = el("div.hand.blind", blanks, id="blind", role="img", aria_label=label)
    elif table.stage == "dealing":
        # The canvas needs the place, and the values wait until the dice have landed.
        hand = el("div.hand", id="hand")
    else:
        hand = el(
            "div.hand", map(die, sorted(view.hidden)), id="hand", role="img", aria_label=label
        )
    return el("div.hand-space", out, hand, _peek(table))


def felt(state: State, table: Table) -> Felt | None:
    game, viewer = table.game, table.viewer
    if viewer is None or not (hidden := game.view(viewer).hidden):
        return None
    seat, last = game.this_round.moves[-1] if game.this_round.moves else (None, None)
    thrown = table.stage == "dealing" or (seat == viewer and isinstance(last, Reroll))
    seconds = 0.9 * deal_ms(state, table) / 1000 if thrown else 0
    key = f"{table.sitting} {game.round} {viewer} {len(hidden)}"
    return Felt(key, tuple(sorted(hidden)), seconds, state.settings.sound == "on")
