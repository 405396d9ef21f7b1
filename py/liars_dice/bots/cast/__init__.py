"""The twelve characters. docs/ladder.md describes them."""

from liars_dice.bots.cast import tells
from liars_dice.bots.cast.character import Character, Style
from liars_dice.bots.cast.master import Master

_SHARP = Style(tells.opens_longest, 1.1, -0.15, listens=1.2, foresight=1.0, remembers=True)
_NOVICE = Style(tells.bids_longest, shy=True, hangs_on=0.15)
_HASTY = Style(tells.calls_over_a_third, 0.95, trigger=0.13, bids_aces=False, shy=True)

CAST: dict[str, Character] = {
    "tuppence": Character(_NOVICE._replace(hope=0.47, trigger=0.09, bids_aces=False)),
    "dabble": Character(_HASTY),
    "barnaby": Character(_NOVICE._replace(tell=tells.follows, hope=1.45, listens=0.5)),
    "truffle": Character(_NOVICE._replace(tell=tells.bluffs_sixes, trigger=0.07)),
    "bramble": Character(_NOVICE._replace(tell=tells.never_bluffs, listens=0.3)),
    "morwen": Character(Style(tells.blusters, listens=0.2)),
    "rusty": Character(Style(tells.opens_on_the_count, listens=0.55, foresight=0.35)),
    "rascal": Character(_SHARP._replace(tell=tells.opens_shortest, trigger=0.16, foresight=0.5)),
    "mochi": Character(_SHARP._replace(tell=tells.slow_to_call, bids_aces=False)),
    "greta": Master(_SHARP, 0.35),
    "saffron": Master(_SHARP._replace(tell=tells.spares_the_opener), 0.7),
    "corvina": Master(_SHARP._replace(tell=tells.trusts_its_own_face), 1.0),
}
