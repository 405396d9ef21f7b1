"""A saved game: its record, and a summary so that History need not replay it (docs/format.md)."""

from functools import lru_cache
from typing import Any, Literal, NamedTuple, NotRequired, TypedDict, cast

from liars_dice.engine.bids import FACES, Action, Bid, Call, Hand, Move, Reroll, backs_a_pass
from liars_dice.engine.dealing import deal_hand
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game, begin
from liars_dice.engine.odds import chance
from liars_dice.engine.phrase import phrase
from liars_dice.engine.reveal import Reveal
from liars_dice.engine.rules import PRESETS
from liars_dice.engine.setup import PERSON, Setup
from liars_dice.engine.standings import places
from liars_dice.engine.view import View

FORMAT = 1
Mark = Literal[
    "daily",
    "mixed",
    "replayed",
    "guided",
    "imported",
    "unrated",
    "fresh",
    "matched",
    "ladder",
    "no-odds",
    "written",
    "told",
]
# A game with one of these marks says nothing fair about the player or the dice.
UNCOUNTED: frozenset[Mark] = frozenset({"replayed", "guided", "imported", "unrated"})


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


@lru_cache(maxsize=2)
def _bluffs(setup: Setup, you: int, rounds: tuple[Reveal, ...]) -> tuple[bool, ...]:
    """Whether each got by: a bid likelier false than true from that seat, or a false pass.

    Kept, because the summary is made again at each move that the bots play on without the person.
    """
    game, bluffs = begin(setup), []
    for reveal in rounds:
        moves = reveal.this_round.moves
        caught = reveal.call is Call.LIAR and reveal.caller_was_right
        for number, (seat, action) in enumerate(moves, 1):
            if seat == you and _is_bluff(game.view(you), action):
                bluffs.append(not (caught and number == len(moves)))
            game = game.play(action)
        game = game.play(reveal.call, reveal.caller)
    return tuple(bluffs)


def _is_bluff(view: View, action: Action) -> bool:
    if isinstance(action, Bid | Reroll):
        return 2 * chance(view, action) < 1
    return action is Move.PASS and not backs_a_pass(view.hand)


def _dealt(game: Game, number: int) -> tuple[Hand, ...]:
    """A finished round's hands before any re-roll, whose kept dice are no fair sample."""
    reveal = game.reveals[number - 1]
    if not reveal.this_round.shown:
        return reveal.hands
    if number == 1:
        return begin(game.setup).hands
    if number - 2 < len(game.setup.later_hands):
        return game.setup.later_hands[number - 2]
    return tuple(deal_hand(game.seed, number, seat, len(h)) for seat, h in enumerate(reveal.hands))


def summary(game: Game) -> dict[str, Any]:
    over = decided(game)
    facts = {"seats": game.seats, "rounds": game.round, "winner": game.winner, "decided": over}
    if not over or len(people(game)) != 1:
        return facts
    [you] = people(game)
    calls = [reveal.caller_was_right for reveal in game.reveals if reveal.caller == you]
    bluffs = _bluffs(game.setup, you, tuple(r for r in game.reveals if r.hands[you]))
    yours, theirs = [0] * 6, [0] * 6
    for number in range(1, len(game.reveals) + 1):
        for seat, dice in enumerate(_dealt(game, number)):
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
        bool(given.get("revealing") and game.reveals and not game.this_round.moves),
        given["updated"],
    )


def revision_of(stored: object) -> int:
    revision = stored.get("revision") if isinstance(stored, dict) else None
    return revision if type(revision) is int else 0
