"""What the cup says."""

from liars_dice.app.friends.cup.state import Motion, Seat
from liars_dice.app.locales import _, ngettext, sentences
from liars_dice.app.ui.words import bid_words, dice_words, face_words, faces_words, stopped
from liars_dice.engine.bids import Bid


def bid_on(seat: Seat, face: int) -> Bid:
    """Any bid on that face, as far as counting goes."""
    return Bid(1, face, seat.holding.plain)


def worth(seat: Seat, face: int) -> int:
    return seat.this_round.worth(seat.cup.hand, bid_on(seat, face))


def count(seat: Seat, face: int) -> str:
    if found := worth(seat, face):
        return _("This hand counts as {dice}.", dice=bid_words(Bid(found, face), seat.rules))
    return _("This hand counts as no {faces}.", faces=face_words(face, seat.rules).lower())


def face(seat: Seat, face: int) -> str:
    return _("{face}: {about}", face=face_words(face, seat.rules), about=worth(seat, face))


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


def motion_trouble(motion: Motion) -> str:
    return {
        "refused": _("This page was not allowed to feel a shake, so press Throw instead."),
        "absent": _("This device does not report its motion, so press Throw instead."),
    }.get(motion, "")


def before_the_throw(seat: Seat) -> str:
    if seat.out:
        return ""
    # The phone cannot know how many players are left.
    if seat.rules.palifico_limited and seat.cup.palifico != "none":
        return _("If only two players are left, press No palifico.")
    if seat.wants("cup-shake") and seat.motion == "needs-tap":
        return _("Tap the cup once, and then shake the phone. Or press Throw.")
    if seat.wants("cup-shake"):
        return _("Shake the phone, or press Throw.")
    welcome = _("This phone is your cup. Invite the others, and bid aloud.")
    return motion_trouble(seat.motion) or (welcome if seat.cup.round == 1 else "")


def next_round(seat: Seat) -> str:
    return _("Round {number}. {standing}.", number=seat.cup.round, standing=standing(seat))
