"""Which of the twelve characters sits in for each bot that has no face of its own."""

from collections.abc import Sequence

from liars_dice.app.store.plan import MATCHED, MYSTERY
from liars_dice.app.ui.character_words import CHARACTERS
from liars_dice.engine.setup import FRIEND, OWN_BOT, PERSON, Occupant

# Those nearest to each style in strength and manner, the best fit first.
_SUITED = {
    "easy": ("tuppence", "barnaby", "dabble"),
    "caller": ("dabble", "truffle", "barnaby"),
    "bluffer": ("rascal", "truffle", "dabble"),
    "honest": ("bramble", "barnaby", "tuppence"),
    "bold": ("morwen", "rascal", "truffle"),
    "steady": ("rusty", "morwen", "bramble", "mochi", "truffle"),
    "reader": ("greta", "mochi", "rusty"),
    "counter": ("greta", "mochi", "rusty", "rascal", "saffron"),
    "expert": ("corvina", "saffron", "greta", "mochi", "rascal"),
}
_FACELESS = (PERSON, FRIEND, OWN_BOT, MATCHED, MYSTERY)


def cast_of(seats: Sequence[Occupant], masked: bool) -> list[str]:
    """Each seat's character, or "". With `masked`, a face gives no style away."""
    cast = [seat.kind if seat.kind in CHARACTERS else "" for seat in seats]
    for number, seat in enumerate(seats):
        if not (cast[number] or seat.kind in _FACELESS or seat.name.strip()):
            wanted = (*_SUITED.get("steady" if masked else seat.kind, ()), *CHARACTERS)
            cast[number] = next(name for name in wanted if name not in cast)
    return cast
