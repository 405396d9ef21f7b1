"""What the cup says."""

from liars_dice.app.cup.state import Seat
from liars_dice.app.locales import _, ngettext, sentences
from liars_dice.app.ui.words import bid_words, dice_words, face_words, faces_words, stopped
from liars_dice.engine.bids import Bid


def bid_on(seat: Seat, face: int) -> Bid:
    """Any bid on that face, as far as counting goes."""
    return Bid(1, face, seat.holding.plain)


def worth(seat: Seat, face: int) -> int:
    return seat.this_round.worth(seat.cup.hand, bid_on(seat, face))


def count(seat: Seat, face: int) -> str:
    return _("This hand counts as {dice}.", dice=bid_words(Bid(worth(seat, face), face)))


def face(seat: Seat, face: int) -> str:
    return _("{face}: {about}", face=face_words(face), about=worth(seat, face))


def hand(seat: Seat) -> str:
    return _("Your dice: {faces}", faces=faces_words(seat.cup.hand))


def blind(seat: Seat) -> str:
    if seat.cup.palifico == "unchosen":
        return _("Nobody looks until the opener has chosen open or closed.")
    return _("In a closed palifico you may not look.")


def standing(seat: Seat) -> str:
    if seat.wants("cup-tally"):
        return ngettext("{count} round lost", "{count} rounds lost", seat.cup.rounds_lost)
    if seat.out:
        return _("You are out")
    if seat.rules.lives:
        return ngettext("{count} life", "{count} lives", seat.left)
    return dice_words(seat.left)


def thrown_again(seat: Seat) -> str:
    return ngettext("Thrown {count} time", "Thrown {count} times", seat.cup.throws)


def thrown(seat: Seat) -> str:
    said = _("The dice are under the cup.")
    return sentences([said, stopped(thrown_again(seat))]) if seat.cup.throws > 1 else said


def next_round(seat: Seat) -> str:
    return _("Round {number}. {standing}.", number=seat.cup.round, standing=standing(seat))
