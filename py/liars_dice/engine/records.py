"""The text record of a game (docs/format.md). Its syntax is here; `Game` plays its moves."""

import codecs
import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from liars_dice.engine.bids import Action, Bid, Call, Hand
from liars_dice.engine.errors import RecordError
from liars_dice.engine.phrase import cause_of
from liars_dice.engine.rules import MAX_PLAYERS, Rules, read_value, spell_rules
from liars_dice.engine.setup import Seat, Setup, check_hand, check_seat, check_seed, make_setup
from liars_dice.engine.view import Bids, Reveal

VERSION = 1
MAX_SIZE = 200_000
# The fields of version 1. A record may leave out any other, which then has its default.
FIRST_FIELDS = (
    "dice",
    "aces",
    "raises",
    "open_aces",
    "loss",
    "opens",
    "calza",
    "calza_prize",
    "calza_penalty",
    "palifico",
    "palifico_limited",
)
_FIRST_LINE = re.compile(r"liars-dice\s+record\s+([0-9]{1,9})", re.IGNORECASE)


class Written(NamedTuple):
    setup: Setup
    moves: list[tuple[int, int, Action]]
    """(line, seat, action)"""


def write(setup: Setup, reveals: tuple[Reveal, ...], bids: Bids) -> str:
    rules = " ".join(f"{name}={value}" for name, value in spell_rules(setup.rules).items())
    lines = [f"liars-dice record {VERSION}", f"rules {rules}", f"seed {setup.seed}"]
    for number, seat in enumerate(setup.seats):
        lines.append(f"seat {number} {seat.kind or '-'} {seat.name}".rstrip())
    if setup.opener is not None:
        lines.append(f"opener {setup.opener}")
    for number, hand in enumerate(setup.hands or ()):
        lines.append(f"hand {number} {' '.join(map(str, hand))}")
    rounds = [[*_bid_lines(r.bids), f"{r.caller} calls {r.call.value}"] for r in reveals]
    for number, moves in enumerate([*rounds, _bid_lines(bids)], 1):
        if moves:
            lines += ["", f"round {number}", *moves]
    return "\n".join([*lines, "", "end", ""])


def _bid_lines(bids: Bids) -> list[str]:
    return [f"{seat} bids {bid.quantity} x {bid.face}" for seat, bid in bids]


def decode(data: str | bytes) -> str:
    """Text as editors save it: UTF-8, -16 or -32, with or without a byte-order mark."""
    if isinstance(data, str):
        return data.lstrip("\ufeff")
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        return data.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        # No guess at a legacy code page: a misread seed would silently deal other dice.
        line = data[: error.start].count(b"\n") + 1
        raise RecordError("This is not UTF-8 or UTF-16 text. Save it as UTF-8.", line) from None


def read(record: str | bytes) -> Written:
    if not isinstance(record, str | bytes):
        raise RecordError(f"A record is text or bytes, not {type(record).__name__}.")
    if len(record) > MAX_SIZE:
        raise RecordError(f"This is too long for a record: the limit is {MAX_SIZE:,} bytes.")
    numbered = enumerate(re.split(r"\r+\n|\r|\n", decode(record)), 1)
    lines = [(n, text) for n, line in numbered if (text := line.strip()) and text[0] != "#"]
    if not lines:
        raise RecordError("The record is empty.")
    _check_version(*lines[0])
    if not any(text.lower() == "end" for _, text in lines):
        raise RecordError('The record is cut off: its last line should be "end".', lines[-1][0])
    reader = _Reader()
    for number, text in lines[1:]:
        try:
            reader.take(number, text)
        except ValueError as error:
            raise RecordError(cause_of(error), number) from None
    assert reader.setup is not None
    return Written(reader.setup, reader.moves)


def _check_version(line: int, text: str) -> None:
    first = _FIRST_LINE.fullmatch(text)
    if not first or int(first[1]) < 1:
        raise RecordError(f'A record starts with "liars-dice record {VERSION}".', line)
    if int(first[1]) > VERSION:
        raise RecordError(
            f"This record is version {int(first[1])}, from a newer release. "
            f"This one reads version {VERSION}: update the game to open it.",
            line,
        )


def _number(word: str) -> int:
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise ValueError(f"Expected a whole number, not {word[:20]!r}.")
    return int(word)


@dataclass
class _Reader:
    """Takes a record line by line. The setup is complete at the first line of play."""

    rules: Rules | None = None
    seed: str | None = None
    opener: int | None = None
    seats: list[Seat] = field(default_factory=list)
    hands: list[Hand] = field(default_factory=list)
    setup: Setup | None = None
    moves: list[tuple[int, int, Action]] = field(default_factory=list)
    calls: int = 0
    ended: bool = False

    def take(self, line: int, text: str) -> None:
        if self.ended:
            raise ValueError('There is more text after "end". Open one record at a time.')
        words = text.lower().split()
        if words[0] in ("rules", "seed", "seat", "opener", "hand"):
            if self.setup is not None:
                raise ValueError(f'A "{words[0]}" line belongs before the first round.')
            self._take_heading(words, text)
            return
        match words:
            case ["end"]:
                self.ended = True
            case ["round", number]:
                if _number(number) != self.calls + 1:
                    raise ValueError(f"This is round {self.calls + 1}, not round {number}.")
            case [seat, "bids", quantity, "x" | "×", face]:
                self.moves.append((line, _number(seat), Bid(_number(quantity), _number(face))))
            case [seat, "calls", "liar" | "calza" as call]:
                self.moves.append((line, _number(seat), Call(call)))
                self.calls += 1
            case _:
                raise ValueError(
                    f'Cannot read {text[:40]!r}. A move is like "0 bids 4 x 5" or "1 calls liar".'
                )
        self.setup = self.setup or self._finish_setup()

    def _take_heading(self, words: list[str], text: str) -> None:
        match words:
            case ["rules", *pairs] if self.rules is None:
                self.rules = _read_rules(pairs)
            case ["seed", _, *_] if self.seed is None:
                self.seed = check_seed(text.split(None, 1)[1])
            case ["opener", seat] if self.opener is None:
                self.opener = _number(seat)
            case ["seat", number, kind, *name]:
                _check_order("seat", number, len(self.seats))
                spelled = text.split(None, 3)[3] if name else ""
                self.seats.append(check_seat(spelled, "" if kind == "-" else kind))
            case ["hand", number, *dice] if self.rules is not None:
                _check_order("hand", number, len(self.hands))
                self.hands.append(check_hand([_number(die) for die in dice], self.rules))
            case _:
                raise ValueError(f'This "{words[0]}" line is incomplete, repeated or out of order.')

    def _finish_setup(self) -> Setup:
        if self.rules is None or self.seed is None:
            missing = "rules" if self.rules is None else "seed"
            raise ValueError(f'The "{missing}" line is missing above this one.')
        return make_setup(self.rules, None, self.seed, self.opener, self.hands or None, self.seats)


def _check_order(what: str, number: str, expected: int) -> None:
    if expected >= MAX_PLAYERS:
        raise ValueError(f"A table seats at most {MAX_PLAYERS} players.")
    if _number(number) != expected:
        raise ValueError(f"Expected {what} {expected} here, not {what} {number}.")


def _read_rules(words: list[str]) -> Rules:
    values: dict[str, Any] = {}
    for pair in " ".join(words).replace(" =", "=").replace("= ", "=").split():
        name, _, value = pair.partition("=")
        if name in values:
            raise ValueError(f"The rule {name} is given twice.")
        values[name] = read_value(name[:40], value[:40])
    if missing := [name for name in FIRST_FIELDS if name not in values]:
        raise ValueError(f"The rules line lacks {', '.join(missing)}.")
    return Rules(**values)
