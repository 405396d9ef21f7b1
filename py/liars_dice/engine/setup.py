"""How a game begins: all that is needed, beside the moves, to play it again."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from liars_dice.engine.bids import FACES, Hand
from liars_dice.engine.dealing import fresh_seed, normal_seed
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules

MAX_SEED = 200
MAX_NAME = 40
MAX_KIND = 100
PERSON = "person"
FRIEND = "friend"
"""A person who played on another device."""
OWN_BOT = "own"
"""The kind of any bot that a player brought. The seat's name says which."""


class Occupant(NamedTuple):
    """Who sits there. `kind` is "person" or a bot's name; either is empty when not known."""

    name: str = ""
    kind: str = ""


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    seats: tuple[Occupant, ...]
    seed: str
    opener: int | None
    hands: tuple[Hand, ...] | None
    later_hands: tuple[tuple[Hand, ...], ...] = ()
    """For round 2 onward, where the seed did not deal them."""
    guessed: frozenset[tuple[int, int]] = frozenset()
    """The round and seat of each hand that nobody saw, and that was made up to fit the count."""


def _line(text: object, what: str) -> str:
    if not isinstance(text, str):
        raise ValueError(f"A {what} must be text, not {text!r}.")
    return text.strip()


def _has_controls(line: str) -> bool:
    return any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in line)


def check_seed(seed: object) -> str:
    typed = _line(seed, "seed")
    line = normal_seed(typed)
    # Folding can lengthen a seed, but one that is too long as typed is measured as typed.
    if length := next((len(form) for form in (typed, line) if len(form) > MAX_SEED), 0):
        raise ValueError(
            phrase(
                "A seed can have at most {limit} characters; this has {length}.",
                limit=MAX_SEED,
                length=length,
            )
        )
    if _has_controls(line):
        raise ValueError(phrase("A seed must be one line of text, with no control characters."))
    if not line:
        raise ValueError(phrase("A seed cannot be empty."))
    return line


def check_players(players: object) -> int:
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(
            phrase(
                "A table seats {least} to {most} players, not {given}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                given=repr(players),
            )
        )
    return players


def check_seat(name: object, kind: object) -> Occupant:
    word = _check_kind(kind)
    line = unicodedata.normalize("NFC", _line(name, "name"))
    if len(line) > MAX_NAME:
        raise ValueError(
            phrase(
                "A name can have at most {limit} characters; this has {length}.",
                limit=MAX_NAME,
                length=len(line),
            )
        )
    if _has_controls(line):
        raise ValueError(phrase("A name must be one line of text, with no control characters."))
    return Occupant(line, word)


def _check_kind(kind: object) -> str:
    word = _line(kind, "seat's kind")
    if len(word) > MAX_KIND:
        raise ValueError(
            phrase(
                "A seat's kind can have at most {limit} characters; this has {length}.",
                limit=MAX_KIND,
                length=len(word),
            )
        )
    if len(word.split()) > 1 or word == "-" or _has_controls(word):
        raise ValueError(
            phrase(
                "A seat's kind is one word, such as person or steady, not {given}.",
                given=repr(kind),
            )
        )
    return word.lower()


def check_hand(hand: Sequence[int], rules: Rules) -> Hand:
    if not 1 <= len(hand) <= rules.dice:
        raise ValueError(
            phrase(
                "A hand has 1 to {most} dice under these rules, not {given}.",
                most=rules.dice,
                given=len(hand),
            )
        )
    for die in hand:
        if type(die) is not int or die not in FACES:
            raise ValueError(phrase("A die has faces 1 to 6, not {given}.", given=repr(die)))
    return tuple(hand)


def make_setup(
    rules: Rules,
    players: int | None,
    seed: str | None,
    opener: int | None,
    hands: Sequence[Sequence[int]] | None,
    seats: Sequence[tuple[str, str]] | None,
) -> Setup:
    """Check the arguments of `Game.start`."""
    if not isinstance(rules, Rules):
        raise ValueError(f'The rules must be a Rules, such as Rules.preset("ld1"), not {rules!r}.')
    try:
        dealt = None if hands is None else tuple(check_hand(hand, rules) for hand in hands)
        named = None if seats is None else tuple(check_seat(*seat) for seat in seats)
    except TypeError:
        raise ValueError("Give hands as lists of faces, and seats as (name, kind) pairs.") from None
    sizes = {len(given) for given in (dealt, named) if given is not None}
    if players is not None:
        sizes.add(check_players(players))
    if len(sizes) > 1:
        raise ValueError(
            phrase("The players, hands and seats disagree on how many are at the table.")
        )
    size = check_players(sizes.pop() if sizes else 4)
    if opener is not None and (type(opener) is not int or not 0 <= opener < size):
        raise ValueError(
            phrase(
                "The opener must be a seat from 0 to {last}, not {given}.",
                last=size - 1,
                given=repr(opener),
            )
        )
    seed = fresh_seed() if seed is None else check_seed(seed)
    return Setup(rules, named or (Occupant(),) * size, seed, opener, dealt)
