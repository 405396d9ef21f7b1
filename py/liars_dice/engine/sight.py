"""Which dice a seat may see. Nothing else decides what goes into its view."""

from liars_dice.engine.bids import Hand
from liars_dice.engine.round import Round


def sees_own(current: Round, held: int) -> bool:
    """Whether a seat with so many dice may look at them."""
    return current.sight == "own" or (current.sight == "closed" and held <= current.rules.palifico)


def own_dice(current: Round, hand: Hand) -> Hand:
    return hand if sees_own(current, len(hand)) else ()


def others_dice(current: Round, hands: tuple[Hand, ...], seat: int) -> tuple[Hand, ...]:
    """By seat, with nothing at its own."""
    if current.sight == "open":
        return tuple(() if other == seat else hand for other, hand in enumerate(hands))
    if not current.shown:
        return ((),) * len(hands)
    return tuple(() if other == seat else current.shown_by(other) for other in range(len(hands)))
