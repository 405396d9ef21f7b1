"""What each player is called: never blank, never another's name, and safe inside a sentence."""

import os.path
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from liars_dice.app.locales import _, cached, say
from liars_dice.app.store.saves import Save
from liars_dice.app.ui.casting import cast_of
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.setup import FRIEND, OWN_BOT, PERSON, Occupant

LONGEST_IN_A_SENTENCE = 18
FEWEST_ON_A_PLATE = 4
# These shape scripts and emoji, unlike the other invisible characters.
_JOINERS = "\u200c\u200d"
# Letters and symbols by Unicode's lights, though nothing is drawn for them.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


class Who(NamedTuple):
    name: str
    """Short enough for a sentence."""
    label: str
    """For a name plate, which cuts off what it has no room for."""
    is_you: bool
    """Spoken to, and not named."""
    is_yours: bool
    """The only person at the reader's own table, named or not."""
    portrait: str
    """A character's own, or else that of the seat."""
    shared: int = 0
    """How much of the label starts another's too. A plate cuts that part, and not the rest."""

    def told(self, of_you: Phrase, of_another: Phrase, **values: object) -> str:
        """A sentence about this player. The second has the placeholder {name}."""
        form = of_you if self.is_you else of_another
        return say(form._replace(values={**form.values, **values, "name": self.name}))


Company = tuple[Who, ...]


def _visible(name: str) -> str:
    kept = "".join(
        c for c in name if c in _JOINERS or not (c in _BLANKS or unicodedata.category(c) == "Cf")
    )
    shows = any(unicodedata.category(c)[0] in "LNPS" for c in kept)
    return " ".join(kept.split()) if shows else ""


def _shortened(name: str) -> str:
    words = name.split()
    for form in (name, f"{words[0]} {words[-1]}" if words[2:] else name):
        if len(form) <= LONGEST_IN_A_SENTENCE:
            return form
    return f"{name[: LONGEST_IN_A_SENTENCE - 1].rstrip()}…"


def _isolated(name: str) -> str:
    """So that a right-to-left name cannot reorder the words around it."""
    leftward = not name.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    return f"\u2068{name}\u2069" if leftward else name


def _usual(seat: Occupant, number: int, character: str, yours: bool) -> str:
    if character:
        return say(CHARACTERS[character].name)
    if seat.kind == OWN_BOT:
        return _("Own bot")
    if seat.kind == FRIEND:
        return _("Friend")
    if seat.kind != PERSON:
        return _("Rival {number}", number=number)
    return _("You") if yours else _("Player {number}", number=number + 1)


def _shared(label: str, others: Sequence[str]) -> int:
    """It ends between words where it can, and never inside a letter that has marks."""
    length = max(len(os.path.commonprefix([label, other])) for other in others)  # noqa: RUF071
    if " " in label[: length + 1]:
        length = label.rindex(" ", 0, length + 1)
    while 0 < length < len(label) and unicodedata.category(label[length])[0] in "MC":
        length -= 1
    return length if FEWEST_ON_A_PLATE <= length < len(label) else 0


@cached
def company(seats: Sequence[Occupant], own: bool = True, masked: bool = False) -> Company:
    """`own` is false for a game that somebody else played, and `masked` is for a mixed table."""
    alone = own and sum(seat.kind == PERSON for seat in seats) == 1
    yours = [alone and seat.kind == PERSON for seat in seats]
    given, cast = [_visible(seat.name) for seat in seats], cast_of(seats, masked)
    full = [given[n] or _usual(seat, n, cast[n], yours[n]) for n, seat in enumerate(seats)]
    taken: set[str] = set()
    found: dict[int, Who] = {}
    # The reader keeps their name, and a chosen name comes before a usual one.
    for n in sorted(range(len(seats)), key=lambda n: (not yours[n], not given[n])):
        name = short = _shortened(full[n])
        copies = 1
        while name.casefold() in taken:
            copies += 1
            name = f"{short} {copies}"
        taken.add(name.casefold())
        label, is_you = name if copies > 1 else full[n], yours[n] and not given[n]
        found[n] = Who(_isolated(name), label, is_you, yours[n], cast[n] or str(n))
    labels = [found[n].label for n in range(len(seats))]
    return tuple(
        found[n]._replace(shared=_shared(label, ["", *labels[:n], *labels[n + 1 :]]))
        for n, label in enumerate(labels)
    )


def company_of(save: Save) -> Company:
    return company(save.game.seats, not save.marked("imported"), save.marked("mixed"))


def friend_name(name: str) -> str:
    """As they gave it in a link, which may be not at all."""
    return company((Occupant(name, FRIEND),))[0].name
