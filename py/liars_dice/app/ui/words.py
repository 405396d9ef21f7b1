"""The words for bids, dice and chances that sentences are written with."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from liars_dice.app.locales import _, cached, ngettext, pgettext, say
from liars_dice.engine.bids import Bid, Hand
from liars_dice.engine.phrase import phrase, phrase_in, plural, plural_in
from liars_dice.engine.rules import Rules

_NUMBERS = (
    *(phrase("no"), phrase("one"), phrase("two"), phrase("three"), phrase("four")),
    *(phrase("five"), phrase("six"), phrase("seven"), phrase("eight"), phrase("nine")),
    *(phrase("ten"), phrase("eleven"), phrase("twelve"), phrase("thirteen"), phrase("fourteen")),
    *(phrase("fifteen"), phrase("sixteen"), phrase("seventeen"), phrase("eighteen")),
    *(phrase("nineteen"), phrase("twenty")),
)
_BIDS = (
    plural("{number} ace", "{number} aces", 0),
    plural("{number} two", "{number} twos", 0),
    plural("{number} three", "{number} threes", 0),
    plural("{number} four", "{number} fours", 0),
    plural("{number} five", "{number} fives", 0),
    plural("{number} six", "{number} sixes", 0),
)
_FACES = (
    *(phrase_in("face", "Aces"), phrase("Twos"), phrase("Threes")),
    *(phrase("Fours"), phrase("Fives"), phrase("Sixes")),
)
_CACHO_BIDS = (
    plural_in("cacho", "{number} ace", "{number} aces", 0),
    plural_in("cacho", "{number} two", "{number} twos", 0),
    plural_in("cacho", "{number} three", "{number} threes", 0),
    plural_in("cacho", "{number} four", "{number} fours", 0),
    plural_in("cacho", "{number} five", "{number} fives", 0),
    plural_in("cacho", "{number} six", "{number} sixes", 0),
)
_CACHO_FACES = (
    phrase_in("cacho", "Aces"),
    phrase_in("cacho", "Twos"),
    phrase_in("cacho", "Threes"),
    phrase_in("cacho", "Fours"),
    phrase_in("cacho", "Fives"),
    phrase_in("cacho", "Sixes"),
)
_PLACES = (phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th"), phrase("5th"), phrase("6th"))
_SOUNDS_AS_I = re.compile("h?(í|i(?![aeouáéóú]))", re.IGNORECASE)
"""As Inés and Hilda begin, but not Hielo."""


def number(count: int) -> str:
    return say(_NUMBERS[count]) if count < len(_NUMBERS) else str(count)


def face_words(face: int, rules: Rules) -> str:
    """A table that passes is a cacho table, which has its own names for the faces."""
    return say((_CACHO_FACES if rules.passing else _FACES)[face - 1])


def ordinal(place: int) -> str:
    return say(_PLACES[place - 1])


@cached
def bid_words(bid: Bid, rules: Rules) -> str:
    """ "four fives". In words, because a screen reader says "5s" as five seconds."""
    values = {"count": bid.quantity, "number": number(bid.quantity)}
    bids = _CACHO_BIDS if rules.passing else _BIDS
    words = say(bids[bid.face - 1]._replace(values=values))
    return _("{bid} plain", bid=words) if bid.plain else words


def dice_words(count: int) -> str:
    return ngettext("{count} die", "{count} dice", count)


def lives_words(count: int) -> str:
    return ngettext("{count} life", "{count} lives", count)


def stake_words(rules: Rules, count: int) -> str:
    """So many of what is won and lost."""
    return lives_words(count) if rules.lives else dice_words(count)


def faces_words(dice: Hand) -> str:
    return series(sorted(dice))


def stopped(clause: str) -> str:
    """As a sentence."""
    return _("{clause}.", clause=clause)


def series(things: Iterable[object]) -> str:
    """ "a, b, c" """
    return pgettext("between the items of a list", ", ").join(map(str, things))


def listed(things: Sequence[str]) -> str:
    """ "a, b and c" """
    *most, last = things
    if most and _SOUNDS_AS_I.match(last):
        # Translators: Spanish writes "Ana e Inés".
        return pgettext(
            "before the sound of i", "{first} and {last}", first=series(most), last=last
        )
    return _("{first} and {last}", first=series(most), last=last) if most else last


def _hundredths(chance: Fraction) -> int:
    """To the nearest, with halves going up."""
    return (200 * chance.numerator + chance.denominator) // (2 * chance.denominator)


def in_100(chance: Fraction) -> str:
    if chance in (0, 1):
        return _("certain") if chance else _("impossible")
    times = _hundredths(chance)
    return _extreme(times) or ngettext("{count} time in 100", "{count} times in 100", times)


def roughly_in_100(estimate: float) -> str:
    times = round(100 * estimate)
    about = ngettext("about {count} time in 100", "about {count} times in 100", times)
    return _extreme(times) or about


def _extreme(times: int) -> str:
    if times == 0:
        return _("less than 1 time in 100")
    return _("more than 99 times in 100") if times == 100 else ""


def percent(chance: Fraction) -> str:
    """The short form, for small spaces. 0% and 100% appear only when exactly so."""
    if chance in (0, 1):
        return f"{100 * chance}%"
    times = _hundredths(chance)
    return {0: "<1%", 100: ">99%"}.get(times, f"{times}%")


def about(estimate: float) -> str:
    return f"≈{estimate:.0%}"
