"""One position to answer: the table as that seat saw it, and a way to choose any move."""

from collections.abc import Callable, Sequence

from liars_dice.app.core.messages import Event
from liars_dice.app.locales import _, say
from liars_dice.app.ui.hands import counted_dice, hand_row, odd_worth, plain_dice
from liars_dice.app.ui.markup import Child, Html, el, join
from liars_dice.app.ui.moves import NAMES, move_chip
from liars_dice.app.ui.names import Company
from liars_dice.app.ui.pieces import art, bid_chip, button, die, row, unseen
from liars_dice.app.ui.seats import badge
from liars_dice.app.ui.words import bid_words, dice_words, face_words, in_100, percent, series
from liars_dice.engine.bids import ACE, FACES, Action, Bid, Call, Hand, Move, Reroll, matches
from liars_dice.engine.odds import chance
from liars_dice.engine.view import ActionData, View, action_to_data, fault, legal_bids

Sends = Callable[[ActionData], Event]


def unseen_row(company: Company, seat: int, dice: int) -> Html:
    label = _("{name}: {dice} hidden", name=company[seat].name, dice=dice_words(dice))
    blanks = el("span.dice", [el("span.shown.miss", die(0))] * dice, role="img", aria_label=label)
    return el("li", badge(company, seat), blanks, el("span.outcome"))


def _seat(company: Company, view: View, seat: int) -> Html:
    seen = view.sees(seat)
    if (hidden := view.dice[seat] - len(seen)) == 0:
        return hand_row(company, seat, seen, plain_dice(seen))
    label = _("{name}: {dice} hidden", name=company[seat].name, dice=dice_words(hidden))
    if seen:
        label = _("{hidden}, showing {faces}", hidden=label, faces=series(seen))
    blanks = join(el("span.shown.miss", die(0)) for _die in range(hidden))
    dice = el("span.dice", plain_dice(seen), blanks, role="img", aria_label=label)
    return el("li", badge(company, seat), dice, el("span.outcome"))


def _lifted(company: Company, view: View, seat: int, hand: Hand) -> Html:
    bid, cup = view.standing, seat != view.seat and art("cup", "down")
    if bid is None:
        return hand_row(company, seat, hand, join(cup, plain_dice(hand)))
    shown = join(cup, counted_dice(view.this_round, hand, bid))
    return hand_row(company, seat, hand, shown, worth=odd_worth(view.this_round, hand, bid))


def _found(view: View, hands: Sequence[Hand]) -> Html | None:
    if (bid := view.standing) is None:
        return None
    found = sum(view.this_round.worth(hand, bid) for hand in hands)
    return el(
        "p.score",
        el("span", el("small", _("The bid")), bid_chip(bid, view.rules)),
        el("span", el("small", _("Found")), el("b", found), id="found"),
    )


def table(company: Company, view: View, hands: Sequence[Hand] = ()) -> Html:
    """In the order of play, ending with the seat that is to move. With `hands`, the cups lift."""
    players, step = len(view.dice), view.this_round.direction
    order = [(view.seat + step * places) % players for places in range(1, players + 1)]
    order = [seat for seat in order if view.dice[seat]]
    seats = (
        _lifted(company, view, n, hands[n]) if hands else _seat(company, view, n) for n in order
    )
    lives = _("Lives, from the top: {lives}", lives=series(str(view.left[n]) for n in order))
    moves = [
        el(
            "li",
            art("portrait", company[seat].portrait),
            el("bdi", company[seat].name),
            " ",
            move_chip(action, view.rules),
        )
        for seat, action in view.this_round.moves
    ]
    return el(
        "div.felt.still.position",
        el("ul.hands", seats, aria_label=_("Hands")),
        bool(hands) and _found(view, hands),
        bool(view.lives) and el("p", lives),
        bool(moves) and el("ol.so-far", moves, aria_label=_("This round’s bids")),
        id="position",
    )


def question(view: View, priced: bool) -> str:
    dice = dice_words(sum(view.dice))
    aces = _("Aces are wild.") if view.wild else _("Aces are not wild.")
    if view.wild and view.standing is not None and view.standing.plain:
        aces = _("Aces do not count for a plain bid.")
    if view.standing is None:
        return _("There are {dice} in play. {aces} How do you open?", dice=dice, aces=aces)
    if not priced:
        bid = bid_words(view.standing, view.rules)
        return _(
            "There are {dice} in play. {aces} The bid is {bid}. What now?",
            dice=dice,
            aces=aces,
            bid=bid,
        )
    return _(
        "There are {dice} in play. {aces} The bid is {bid}, {odds} by the basic odds. What now?",
        dice=dice,
        aces=aces,
        bid=bid_words(view.standing, view.rules),
        odds=percent(chance(view, view.standing)),
    )


def _faces(view: View, picked: Bid | None, pick: Sends, plain: bool, priced: bool) -> Child:
    raises = [bid for bid in legal_bids(view) if bid.plain == plain]

    def tile(face: int) -> Child:
        chosen = picked is not None and (picked.face, picked.plain) == (face, plain)
        bid = picked if chosen else next((bid for bid in raises if bid.face == face), None)
        if bid is None:
            return None
        odds = chance(view, bid)
        name = _(
            "{face}: {bid}, {odds}",
            face=face_words(face, view.rules),
            bid=bid_words(bid, view.rules),
            odds=in_100(odds),
        )
        if not priced:
            name = _(
                "{face}: {about}",
                face=face_words(face, view.rules),
                about=bid_words(bid, view.rules),
            )
        label = join(
            el("span", el("b", f"{bid.quantity}×"), die(face), aria_hidden=True),
            el("small", plain and art("mark", "plain"), priced and percent(odds), aria_hidden=True),
            unseen(name),
        )
        keys = None if plain else face
        event = pick(action_to_data(bid))
        return button("face", label, event, aria_pressed=chosen, data_keys=keys, data_repeats=True)

    group = _("Plain bids") if plain else _("Face")
    return bool(raises) and el("div.faces", map(tile, FACES), role="group", aria_label=group)


def _quantity(view: View, picked: Bid, pick: Sends) -> Html:
    def stepper(name: str, sign: str, label: str, by: int) -> Html:
        wanted = Bid(picked.quantity + by, picked.face, picked.plain)
        barred = fault(view, wanted) is not None
        event = pick(action_to_data(picked if barred else wanted))
        return button(name, sign, event, aria_label=label, aria_disabled=barred, data_repeats=True)

    return el(
        "div.quantity",
        stepper("fewer", "−", _("One fewer"), -1),
        el("p.composed", bid_chip(picked, view.rules)),
        stepper("more", "+", _("One more"), 1),
    )


def _reroll(view: View, bid: Bid) -> Reroll:
    """It shows the dice that count, as the table's own button does."""
    hidden, wild = sorted(view.hidden), view.this_round.wild_for(bid) and bid.face != ACE
    counting = [value for value in hidden if matches(value, bid.face, wild)]
    return Reroll(bid, (counting or hidden[-1:])[: len(hidden) - 1])


def chooser(view: View, picked: Bid | None, pick: Sends, answer: Sends, priced: bool) -> Html:
    """It starts at the least raise, which hints at nothing."""
    picked = picked or next(iter(legal_bids(view)), None)

    def offer(style: str, label: Child, action: Action, keys: str | None = None) -> Child:
        event = answer(action_to_data(action))
        return not fault(view, action) and button(style, label, event, data_keys=keys)

    bids: Child = None
    if picked:
        reroll = _reroll(view, picked)
        bids = (
            view.rules.reroll
            and offer("", join(_("Re-roll"), " ", move_chip(reroll, view.rules)), reroll),
            offer("primary", _("Bid {bid}", bid=bid_words(picked, view.rules)), picked, "b"),
        )
    return el(
        "div.answering",
        (_faces(view, picked, pick, plain, priced) for plain in (False, True)),
        picked and _quantity(view, picked, pick),
        row(
            offer("liar", _("Liar!"), Call.LIAR, "l"),
            offer("", say(NAMES[Call.CALZA]), Call.CALZA, "c"),
            (offer("", say(NAMES[move]), move) for move in Move),
            bids,
        ),
        role="group",
        aria_label=_("Your move"),
        id="answering",
    )
