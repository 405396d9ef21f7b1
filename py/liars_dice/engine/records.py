"""The text record of a game (docs/format.md). Its syntax is here; `Game` plays its moves."""

import json
import re
from dataclasses import replace
from typing import Any, NamedTuple

from liars_dice.engine import record_lines, seed_check
from liars_dice.engine.bids import Action, Bid, Call, Hand, Move, Reroll
from liars_dice.engine.dealing import normal_seed
from liars_dice.engine.errors import RecordError
from liars_dice.engine.pasted import straightened
from liars_dice.engine.phrase import cause_of, phrase
from liars_dice.engine.record_lines import Found, Line
from liars_dice.engine.round import Moves
from liars_dice.engine.rules import (
    MAX_PLAYERS,
    VERSION_1,
    Rules,
    later_fields,
    read_value,
    spell_rules,
)
from liars_dice.engine.setup import Occupant, Setup, check_hand, check_seat, check_seed, make_setup

VERSION = 3
GUESSED = "guessed"
MAX_SIZE = 200_000
_MOVES = {
    Move.PASS: "passes",
    Move.REVERSE: "reverses",
    Move.OBLIGE_OPEN: "obliges open",
    Move.OBLIGE_CLOSED: "obliges closed",
}


class Written(NamedTuple):
    setup: Setup
    moves: list[tuple[int, int, Action]]
    """(line, seat, action)"""
    seed_line: int
    other_seeds: list[str]
    """What else the seed may have been, where it has no check and looks altered."""
    untouched: bool
    """Whether nothing but the seed suggests that the text has been through mail or chat."""
    hand_lines: list[int]
    """Where each of the setup's later hands begins."""


def _hand_lines(setup: Setup, number: int) -> list[str]:
    given = (setup.hands or (), *setup.later_hands)[number - 1 : number]
    return [
        " ".join(map(str, ("hand", seat, *hand, *[GUESSED] * ((number, seat) in setup.guessed))))
        for hands in given
        for seat, hand in enumerate(hands)
    ]


def write(setup: Setup, moves: Moves) -> str:
    """In the earliest version that will do, so that older copies of the game can open it."""
    spelled, later = spell_rules(setup.rules), later_fields(setup.rules)
    rules = " ".join(f"{name}={spelled[name]}" for name in dict.fromkeys([*VERSION_1, *later]))
    version = 3 if setup.later_hands or setup.guessed else 2 if later else 1
    lines = [f"liars-dice record {version}", f"rules {rules}"]
    lines += [*seed_check.check_lines(setup.seed), f"seed {setup.seed}"]
    for number, (name, kind) in enumerate(setup.seats):
        lines.append(f"seat {number} {kind or '-'} {name}".rstrip())
    if setup.opener is not None:
        lines.append(f"opener {setup.opener}")
    lines += _hand_lines(setup, 1)
    rounds, opening = 0, True
    for seat, action in moves:
        if opening:
            rounds += 1
            lines += ["", f"round {rounds}", *(_hand_lines(setup, rounds) if rounds > 1 else ())]
        lines.append(f"{seat} {spell_action(action)}")
        opening = isinstance(action, Call)
    if rounds and (unplayed := _hand_lines(setup, rounds + 1)):
        lines += ["", f"round {rounds + 1}", *unplayed]
    return "\n".join([*lines, "", "end", ""])


def spell_action(action: Action) -> str:
    """A move as a record has it, after the seat."""
    if isinstance(action, Call):
        return f"calls {action.value}"
    if isinstance(action, Move):
        return _MOVES[action]
    if isinstance(action, Reroll):
        return f"{spell_action(action.bid)} shows {' '.join(map(str, action.shows))}"
    return f"bids {action.quantity} x {action.face}{' plain' if action.plain else ''}"


def _read_action(words: list[str]) -> Action | None:
    match words:
        case ["bids", quantity, "x" | "×", face, *rest]:
            plain = rest[:1] == ["plain"]
            bid, rest = Bid(_number(quantity), _number(face), plain), rest[plain:]
            if rest[:1] == ["shows"]:
                return Reroll(bid, map(_number, rest[1:]))
            return None if rest else bid
        case ["calls", "liar" | "calza" as call]:
            return Call(call)
    return next((move for move, spelled in _MOVES.items() if spelled.split() == words), None)


def decode(data: str | bytes) -> str:
    """Text as editors save it: UTF-8, -16 or -32, with or without a byte-order mark."""
    if isinstance(data, str):
        return data.lstrip("\ufeff")
    try:
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        # No guess at a legacy code page: a misread seed would silently deal other dice.
        line = data[: error.start].count(b"\n") + 1
        cause = phrase("This is not UTF-8 or UTF-16 text. Save it as UTF-8.")
        raise RecordError(cause, line) from None


def looks_like_record(text: str) -> bool:
    """Whether a record's title is anywhere in the text. An exported history has one too."""
    return record_lines.has_title(text)


def read(record: str | bytes) -> Written:
    if not isinstance(record, str | bytes):
        raise RecordError(
            phrase("A record is text or bytes, not {kind}.", kind=type(record).__name__)
        )
    if len(record) > MAX_SIZE:
        raise RecordError(
            phrase("This is too long for a record: the limit is {limit:,} bytes.", limit=MAX_SIZE)
        )
    found = record_lines.find(decode(record))
    _check_whole(found)
    reader = _Reader(found.check)
    for line in found.lines:
        try:
            reader.take(line)
        except ValueError as error:
            raise RecordError(cause_of(error), line.number) from None
    assert reader.setup is not None
    later, guessed = tuple(map(tuple, reader.later_hands)), frozenset(reader.guessed)
    setup = replace(reader.setup, later_hands=later, guessed=guessed)
    seeds = reader.seed_line, reader.seeds[1:]
    return Written(setup, reader.moves, *seeds, found.untouched, reader.hand_lines)


def _check_whole(found: Found) -> None:
    if found.version > VERSION:
        cause = phrase(
            "This record is version {version}, from a newer release. "
            "This one reads version {known}: update the game to open it.",
            version=found.version,
            known=VERSION,
        )
        raise RecordError(cause, found.title_line)
    if not found.lines or found.lines[-1].keyword != "end":
        last = found.lines[-1].number if found.lines else found.title_line
        raise RecordError(phrase('The record is cut off: its last line should be "end".'), last)
    for number, text in found.after:
        if record_lines.is_move(text):
            cause = phrase('There are more moves after "end". Open one record at a time.')
            raise RecordError(cause, number)


def _number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise ValueError(phrase("Expected a whole number, not {given}.", given=repr(word[:20])))
    return int(word)


class _Reader:
    """Takes a record line by line. The setup is complete at the first line of play."""

    def __init__(self, check: str) -> None:
        self.check = check
        self.rules: Rules | None = None
        self.seeds: list[str] = []
        self.seed_line = 0
        self.opener: int | None = None
        self.seats: list[Occupant] = []
        self.hands: list[Hand] = []
        self.setup: Setup | None = None
        self.moves: list[tuple[int, int, Action]] = []
        self.calls = 0
        self.later_hands: list[list[Hand]] = []
        self.hand_lines: list[int] = []
        self.guessed: set[tuple[int, int]] = set()

    def take(self, line: Line) -> None:
        if line.keyword == "hand" and self.moves and isinstance(self.moves[-1][2], Call):
            self._take_later_hand(line)
            return
        if line.keyword in ("rules", "seed", "seat", "opener", "hand"):
            if self.setup is not None:
                raise ValueError(
                    phrase('A "{word}" line belongs before the first round.', word=line.keyword)
                )
            self._take_heading(line)
            return
        if line.keyword != "end":
            self._take_play(line)
        self.setup = self.setup or self._finish_setup()

    def _take_later_hand(self, line: Line) -> None:
        if len(self.later_hands) < self.calls - 1:
            raise ValueError(phrase("A round can have hands only if those before it do."))
        if len(self.later_hands) < self.calls:
            self.later_hands.append([])
            self.hand_lines.append(line.number)
        seat, *dice = line.text.lower().split()[1:] or [""]
        _check_order(line, seat, len(self.later_hands[-1]))
        self.later_hands[-1].append(self._hand(seat, dice) if dice else ())

    def _hand(self, seat: str, words: list[str]) -> Hand:
        assert self.rules is not None
        if words[-1:] == [GUESSED]:
            self.guessed.add((self.calls + 1, int(seat)))
            words = words[:-1]
        return check_hand([*map(_number, words)], self.rules)

    def _take_play(self, line: Line) -> None:
        first, *rest = line.text.lower().split()
        if first == "round" and len(rest) == 1:
            if _number(rest[0]) != self.calls + 1:
                raise ValueError(
                    phrase(
                        "This is round {due}, not round {given}.", due=self.calls + 1, given=rest[0]
                    )
                )
        elif action := _read_action(rest):
            self.moves.append((line.number, _number(first), action))
            self.calls += isinstance(action, Call)
        else:
            raise ValueError(
                phrase(
                    'Cannot read {text}. A move is like "0 bids 4 x 5" or "1 calls liar".',
                    text=repr(line.text[:40]),
                )
            )

    def _take_heading(self, line: Line) -> None:
        text = line.text
        match text.lower().split():
            case ["rules", *pairs] if self.rules is None:
                self.rules = _read_rules(pairs)
            case ["seed", *words] if not self.seeds and (words or self.check):
                self.seeds, self.seed_line = _read_seed(line, self.check), line.number
            case ["opener", seat] if self.opener is None:
                self.opener = _number(seat)
            case ["seat", number, kind, *name]:
                _check_order(line, number, len(self.seats))
                spelled = text.split(None, 3)[3] if name else ""
                self.seats.append(check_seat(spelled, "" if straightened(kind) == "-" else kind))
            case ["hand", number, *dice] if self.rules is not None:
                _check_order(line, number, len(self.hands))
                self.hands.append(self._hand(number, dice))
            case _:
                raise ValueError(
                    phrase(
                        'This "{word}" line is incomplete, repeated or out of order.',
                        word=line.keyword,
                    )
                )

    def _finish_setup(self) -> Setup:
        if self.rules is None or not self.seeds:
            missing = "rules" if self.rules is None else "seed"
            raise ValueError(phrase('The "{word}" line is missing above this one.', word=missing))
        return make_setup(
            self.rules, None, self.seeds[0], self.opener, self.hands or None, self.seats
        )


def _read_seed(line: Line, check: str) -> list[str]:
    """The seed, and then whatever else it may have been."""
    first, *rest = line.pieces
    pieces = [piece for piece in (first[len("seed") :].strip(), *rest) if piece]
    if check:
        return [seed_check.restored(" ".join(pieces), check)]
    written, *others = seed_check.readings(pieces)
    return [check_seed(written), *map(normal_seed, others)]


def _check_order(line: Line, number: str, expected: int) -> None:
    if expected >= MAX_PLAYERS:
        raise ValueError(phrase("A table seats at most {most} players.", most=MAX_PLAYERS))
    if _number(number) != expected:
        raise ValueError(
            phrase(
                "Expected {word} {due} here, not {word} {given}.",
                word=line.keyword,
                due=expected,
                given=number,
            )
        )


def _read_rules(words: list[str]) -> Rules:
    values: dict[str, Any] = {}
    for pair in straightened(" ".join(words)).replace(" =", "=").replace("= ", "=").split():
        name, _, value = pair.partition("=")
        if name in values:
            raise ValueError(phrase("The rule {name} is given twice.", name=name))
        values[name] = read_value(name[:40], value[:40])
    if missing := [name for name in VERSION_1 if name not in values]:
        raise ValueError(phrase("The rules line lacks {names}.", names=", ".join(missing)))
    return Rules(**values)
