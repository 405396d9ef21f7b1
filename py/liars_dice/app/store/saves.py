"""A saved game: its record, and a summary so that History need not replay it (docs/format.md)."""

from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, cast

from liars_dice.engine.bids import FACES, Call
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game
from liars_dice.engine.odds import ways
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.setup import PERSON
from liars_dice.engine.standings import places

FORMAT = 1
Mark = Literal["daily", "mixed", "replayed", "guided", "imported"]
# A game with one of these marks says nothing fair about the player or the dice.
UNCOUNTED: frozenset[Mark] = frozenset({"replayed", "guided", "imported"})


class Save(NamedTuple):
    game: Game
    id: str
    started: str
    marks: frozenset[Mark] = frozenset()
    preset: str = ""
    """The ruleset that the player started from, where that is known."""
    revealing: bool = False
    updated: int = 0

    def marked(self, mark: Mark) -> bool:
        """Unlike `in`, this lets mypy check the spelling."""
        return mark in self.marks


class Entry(TypedDict):
    """A save as it is stored."""

    format: int
    id: str
    started: str
    updated: int
    deal: str
    marks: list[Mark]
    preset: NotRequired[str]
    revealing: bool
    record: str
    summary: dict[str, Any]


def people(game: Game) -> list[int]:
    return [number for number, seat in enumerate(game.seats) if seat.kind == PERSON]


def decided(game: Game) -> bool:
    """It is over, or no person is left in it."""
    seats = people(game)
    return game.winner is not None or (bool(seats) and not any(game.dice[seat] for seat in seats))


def continues(longer: Game, shorter: Game) -> bool:
    moves = shorter.moves
    return longer.setup == shorter.setup and longer.moves[: len(moves)] == moves


def summary(game: Game) -> dict[str, Any]:
    over = decided(game)
    facts = {"seats": game.seats, "rounds": game.round, "winner": game.winner, "decided": over}
    if not over or len(people(game)) != 1:
        return facts
    [you] = people(game)
    calls, bluffs = [], []
    yours, theirs = [0] * 6, [0] * 6
    for reveal in game.reveals:
        if reveal.caller == you:
            calls.append(reveal.caller_was_right)
        hand = reveal.hands[you]
        unseen = sum(map(len, reveal.hands)) - len(hand)
        caught = reveal.call is Call.LIAR and reveal.caller_was_right
        for seat, bid in reveal.bids:
            if seat == you and 2 * ways(hand, unseen, bid, reveal.wild) < 6**unseen:
                bluffs.append(not (caught and bid == reveal.bid))
        for seat, dice in enumerate(reveal.hands):
            for face in FACES:
                (yours if seat == you else theirs)[face - 1] += dice.count(face)
    return facts | {
        "place": places(game)[you],
        "calls": [sum(calls), len(calls)],
        "bluffs": [sum(bluffs), len(bluffs)],
        "your_faces": yours,
        "their_faces": theirs,
    }


def entry(save: Save) -> Entry:
    return {
        "format": FORMAT,
        "id": save.id,
        "started": save.started,
        "updated": save.updated,
        "deal": save.game.seed,
        "marks": sorted(save.marks),
        "preset": save.preset,
        "revealing": save.revealing,
        "record": save.game.record(),
        "summary": summary(save.game),
    }


def heading(stored: object) -> Entry:
    """RecordError unless all but the record and its summary can be read."""
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise RecordError(phrase("It is not a saved game."))
    if stored["format"] > FORMAT:
        raise RecordError(phrase("It was saved by a newer release. Update the game to open it."))
    kinds = {"id": str, "started": str, "updated": int, "marks": list}
    for key, kind in kinds.items():
        sound = isinstance(stored.get(key), kind)
        if not sound or (kind is list and not all(isinstance(mark, str) for mark in stored[key])):
            raise RecordError(phrase("Its {field} field is missing or damaged.", field=key))
    return cast(Entry, stored)


def read(stored: object) -> Save:
    """RecordError says why not."""
    given = heading(stored)
    game, preset = Game.from_record(given.get("record", "")), given.get("preset")
    return Save(
        game,
        given["id"],
        given["started"],
        frozenset(given["marks"]),
        preset if isinstance(preset, str) and preset in PRESETS else "",
        bool(given.get("revealing") and game.reveals and not game.bids),
        given["updated"],
    )


def revision_of(stored: object) -> int:
    revision = stored.get("revision") if isinstance(stored, dict) else None
    return revision if type(revision) is int else 0
