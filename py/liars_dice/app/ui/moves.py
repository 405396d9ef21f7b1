"""Every kind of move, as a chip and as a sentence."""

from liars_dice.app.locales import _, say, sentences
from liars_dice.app.ui.markup import Html, el, join
from liars_dice.app.ui.names import Company, Who
from liars_dice.app.ui.pieces import art, bid_chip, die, unseen
from liars_dice.app.ui.words import bid_words, faces_words
from liars_dice.engine.bids import ACE, Action, Bid, Call, Move, Reroll, bid_of
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.round import Moves, Round
from liars_dice.engine.rules import Rules

NAMES: dict[Move | Call, Phrase] = {
    Call.LIAR: phrase("Liar"),
    Call.CALZA: phrase("Calza"),
    Move.PASS: phrase("Pass"),
    Move.REVERSE: phrase("Reverse"),
    Move.OBLIGE_OPEN: phrase("Open round"),
    Move.OBLIGE_CLOSED: phrase("Closed round"),
}
_TOLD = {
    Move.PASS: (phrase("You pass."), phrase("{name} passes.")),
    Move.REVERSE: (
        phrase("You reverse the order of play."),
        phrase("{name} reverses the order of play."),
    ),
    Move.OBLIGE_OPEN: (
        phrase("You choose an open round."),
        phrase("{name} chooses an open round."),
    ),
    Move.OBLIGE_CLOSED: (
        phrase("You choose a closed round."),
        phrase("{name} chooses a closed round."),
    ),
}


def move_chip(action: Action, rules: Rules) -> Html:
    if isinstance(action, Reroll):
        label = _("showing {faces}", faces=faces_words(action.shows))
        shows = art("icon", "reroll"), map(die, sorted(action.shows))
        return join(
            bid_chip(action.bid, rules), el("span.shows", shows, role="img", aria_label=label)
        )
    return bid_chip(action, rules) if isinstance(action, Bid) else el("b.move", say(NAMES[action]))


def trail(company: Company, moves: Moves, rules: Rules) -> Html:
    """A round's moves, in a strip that keeps the newest in view."""
    items = (
        el(
            "li",
            art("portrait", company[seat].portrait),
            unseen(f"{company[seat].name}: "),
            move_chip(action, rules),
        )
        for seat, action in moves
    )
    return el(
        "div.trail",
        bool(moves) and el("ol", items),
        tabindex=0 if moves else None,
        role="group",
        aria_label=_("This round’s bids"),
    )


def _bids(who: Who, action: Bid | Reroll, rules: Rules) -> str:
    if isinstance(action, Bid):
        forms = phrase("You bid {bid}."), phrase("{name} bids {bid}.")
        return who.told(*forms, bid=bid_words(action, rules))
    return who.told(
        phrase("You bid {bid}, show {faces} and throw the rest again."),
        phrase("{name} bids {bid}, shows {faces} and throws the rest again."),
        bid=bid_words(action.bid, rules),
        faces=faces_words(action.shows),
    )


def _turn_of_aces(current: Round, before: list[Bid], bid: Bid) -> str:
    """What a bid does to the aces, where that is not in its own words."""
    if not current.rules.wild(current.palifico):
        return ""
    if current.rules.plain_ones == "once-bid":
        first = bid.face == ACE and all(earlier.face != ACE for earlier in before)
        return _("Aces are plain from now on.") if first else ""
    flies = before and not current.wild_for(before[-1]) and current.wild_for(bid)
    return _("Aces are wild again (飞).") if flies else ""


def move_words(company: Company, current: Round, number: int = -1) -> str:
    """One of the round's moves: the last, unless `number` says another."""
    seat, action = current.moves[number]
    if isinstance(action, Move):
        return company[seat].told(*_TOLD[action])
    assert not isinstance(action, Call)
    before = [bid for _seat, earlier in current.moves[:number] if (bid := bid_of(earlier))]
    aces = _turn_of_aces(current, before, action.bid if isinstance(action, Reroll) else action)
    return sentences([_bids(company[seat], action, current.rules), aces])
