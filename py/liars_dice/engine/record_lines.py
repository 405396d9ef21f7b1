"""Finding a record in a message, and joining the lines of it that were wrapped."""

import re
from typing import NamedTuple

from liars_dice.engine import pasted, seed_check
from liars_dice.engine.errors import RecordError
from liars_dice.engine.phrase import phrase
from liars_dice.engine.rules import CHOICES, spell

# After a greeting on the same line, even the title may be broken anywhere.
_TITLE = r"\n?".join([*"liars", r"\W", *"dice", r"\s+", *"record", r"\s+([0-9]{1,9})\b"])
_STARTS_A_LINE = (
    r"rules\s|seed(\s|$)|#?\s*seed-check|(seat|hand)\s+[0-9]|(opener|round)\s+[0-9]+$"
    r"|[0-9]+\s+[a-z]+s\b|end\W*$"
)
_LONGEST_RULES = 1000


class Line(NamedTuple):
    number: int
    keyword: str
    """Its first word, in lower case; "#" for a comment."""
    pieces: list[str]
    """More than one if it was wrapped."""

    @property
    def text(self) -> str:
        # A line that stops at a hyphen was broken inside a word.
        return "".join(p if re.search(r"\w-$", p) else f"{p} " for p in self.pieces).rstrip()


class Found(NamedTuple):
    version: int
    title_line: int
    lines: list[Line]
    """From the one after the title to "end", if there is one. No comments and no checks."""
    check: str
    """What the seed-check lines hold."""
    after: list[tuple[int, str]]
    """The numbered lines that follow "end"."""
    untouched: bool
    """Whether nothing shows that the text has been through mail or chat."""


def has_title(text: str) -> bool:
    lines = filter(None, map(pasted.unquoted, pasted.split_lines(text)))
    return re.search(_TITLE, "\n".join(lines).lower()) is not None


def is_move(text: str) -> bool:
    return (
        re.match(r"[0-9]+\s+(bids\s+[0-9]|calls\s+(liar|calza))", text, re.IGNORECASE) is not None
    )


def find(text: str) -> Found:
    given = pasted.split_lines(text)
    numbered = [(n, bare) for n, line in enumerate(given, 1) if (bare := pasted.unquoted(line))]
    if all(line.startswith("#") for _, line in numbered):
        raise RecordError(phrase("The record is empty."))
    version, at = _title(numbered)
    body = numbered[at + 1 :]
    # A name may have a no-break space of its own, but the title and the rules cannot.
    if any(pasted.plain_spaces(line) != line for _, line in numbered[at : at + 2]):
        body = [(number, pasted.plain_spaces(line)) for number, line in body]
    joiner = _Joiner()
    used = next((n for n, line in enumerate(body, 1) if joiner.take(*line) == "end"), len(body))
    lines = [line for line in joiner.lines if line.keyword not in ("#", seed_check.KEYWORD)]
    first = next(line for line in given if line.strip()[:1] not in ("", "#"))
    untouched = (
        first.lower().split() == ["liars-dice", "record", str(version)]
        and joiner.wrapped <= {"#"}
        and all(line.startswith("#") for _, line in body[used:])
    )
    return Found(version, numbered[at][0], lines, joiner.check(), body[used:], untouched)


def _title(numbered: list[tuple[int, str]]) -> tuple[int, int]:
    """The version, and the index of the line on which the title ends."""
    text = "\n".join(line for _, line in numbered).lower()
    # A subject line may quote the title, so one that leads on to the rules is looked for first.
    found = re.search(rf"{_TITLE}(\W{{1,99}})rules\b", text) or re.search(
        rf"(?m)^(?!#).*?{_TITLE}[^\w\n]*(\n|$)", text
    )
    if not found or int(found[1]) < 1:
        line = next(number for number, line in numbered if not line.startswith("#"))
        raise RecordError(phrase('A record starts with "liars-dice record" and its version.'), line)
    at = text.count("\n", 0, found.end(1))
    if found[2] and "\n" not in found[2]:
        raise RecordError(
            phrase("The record has lost its line breaks. Send it again as a file or a link."),
            numbered[at][0],
        )
    return int(found[1]), at


def _in_a_pair(piece: str) -> bool:
    """Whether a piece of the rules line stops in the middle of a name=value."""
    last = pasted.straightened(piece).lower().split()[-1]
    name, _, value = last.partition("=")
    return last != "rules" and value not in map(spell, CHOICES.get(name, ()))


class _Joiner:
    """Takes lines as they were received, and gives them as they were written."""

    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.length = 0
        """Of the last line so far."""
        self.width: int | None = None
        """Of the first piece of the rules line, which is long enough to show any wrapping."""
        self.wrapped: set[str] = set()
        """The keywords of the lines that came in pieces."""
        self.owed = ""
        """The letters that the check promises and the seed line has not yet given."""

    def check(self) -> str:
        checks = ("".join(line.pieces) for line in self.lines if line.keyword == seed_check.KEYWORD)
        return "".join(
            "".join(re.split(r"(?i)check", text, maxsplit=1)[1].split()) for text in checks
        )

    def take(self, number: int, text: str) -> str:
        """Gives the keyword of the line that this begins or continues."""
        plain = pasted.straightened(text).lower()
        if self.lines and self._continues(plain):
            self._extend(self.lines[-1], text)
            return self.lines[-1].keyword
        keyword = _keyword(plain)
        if keyword == "rules" and self.width is None:
            self.width = len(text)
        if keyword == "seed" and not any(line.keyword == "seed" for line in reversed(self.lines)):
            promised = seed_check.letters(seed_check.checked_seed(self.check()) or "")
            self.owed = promised.removeprefix(seed_check.letters(text[4:]))
        self.lines.append(Line(number, keyword, [text]))
        self.length = len(text)
        return keyword

    def _extend(self, line: Line, text: str) -> None:
        if line.keyword == "rules" and _in_a_pair(line.pieces[-1]):
            line.pieces[-1] += text
        else:
            line.pieces.append(text)
        self.wrapped.add(line.keyword)
        self.length += 1 + len(text)
        self.owed = self.owed.removeprefix(seed_check.letters(text))

    def _continues(self, plain: str) -> bool:
        last = self.lines[-1]
        # A seed's next words may look like anything, even "end".
        if last.keyword == "seed" and self.owed and self.owed.startswith(seed_check.letters(plain)):
            return True
        if re.match(_STARTS_A_LINE, plain):
            return False
        if last.keyword == "rules":
            begins_a_pair = "=" in plain or any(name.startswith(plain) for name in CHOICES)
            fits = self.length < _LONGEST_RULES and not plain.startswith("#")
            return fits and (begins_a_pair or _in_a_pair(last.pieces[-1]))
        if last.keyword not in ("seed", "seat", "#", seed_check.KEYWORD) or self.width is None:
            return False
        # Otherwise a mistyped line would pass for the rest of a name.
        return self.length + 1 + len(plain.split()[0]) > self.width


def _keyword(plain: str) -> str:
    # A page that takes "#" for a heading drops it.
    if re.match(r"#?\s*seed-check", plain):
        return seed_check.KEYWORD
    if plain.startswith("#"):
        return "#"
    return "end" if re.match(r"end\b", plain) else plain.split()[0]
