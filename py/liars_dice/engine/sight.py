"""Which dice a seat may see. Nothing else decides what goes into its view."""

from liars_dice.engine.bids import Hand
from liars_dice.engine.round import Round


def own_dice(current: Round, hand: Hand) -> Hand:
    if current.sight == "closed":
        return hand if len(hand) <= current.rules.palifico else ()
    return hand if current.sight == "own" else ()


def others_dice(current: Round, hands: tuple[Hand, ...], seat: int) -> tuple[Hand, ...]:
    """By seat, with nothing at its own."""
    if current.sight == "open":
        return tuple(() if other == seat else hand for other, hand in enumerate(hands))
    if not current.shown:
        return ((),) * len(hands)
    return tuple(() if other == seat else current.shown_by(other) for other in range(len(hands)))
