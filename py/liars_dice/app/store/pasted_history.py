"""Finds an exported history in a message, where it may be quoted, folded and typeset."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from liars_dice.app.store import saves
from liars_dice.engine.errors import RecordError
from liars_dice.engine.pasted import split_lines, straightened, tidied
from liars_dice.engine.phrase import phrase

_OPENING = re.compile(r"""\{\s*["“”]\s*(k\s*i\s*n\s*d|version|games)\s*["“”]\s*:""")


def looks_like_history(text: str) -> bool:
    head = tidied(text[:5000])
    return head.lstrip().startswith("{") or bool(_OPENING.search(head))


def _unfolded(body: str, as_pasted: str) -> Iterator[str]:
    """Mail folds at spaces and hyphens, and may split a long word. A terminal folds at its edge."""
    lines = [line for line in body.split("\n") if line]
    width = max(map(len, lines))

    def joint(line: str, rest: list[str], splits_words: bool) -> str:
        word = line.rpartition(" ")[2] + "".join(rest).partition(" ")[0]
        split = splits_words and len(line) == width < len(word)
        return "" if split or re.search(r"\w-$", line[-2:]) else " "

    for splits in (False, True):
        yield "".join(x + joint(x, lines[n + 1 : n + 3], splits) for n, x in enumerate(lines))
    yield "".join(split_lines(as_pasted[as_pasted.find("{") :]))


def _agrees_with_itself(entry: Any) -> bool:
    """A save says its seed and names twice, which shows whether a fold was undone wrongly."""
    try:
        save = saves.read(entry)
        seats = [tuple(seat) for seat in entry["summary"]["seats"]]
    except (RecordError, LookupError, TypeError):
        return False
    words = "".join([*entry, save.id, save.started, *save.marks])
    same = (entry.get("deal"), seats) == (save.game.seed, list(save.game.seats))
    return same and " " not in words


def parse(text: str) -> Any:
    """The JSON as it stands or, failing that, as it was before it was sent."""
    try:
        # In quote marks, it would be read as one long string.
        return json.loads(text.strip().strip('"'))
    except json.JSONDecodeError as error:
        cause = phrase("The file is cut off or damaged at column {column}.", column=error.colno)
        damage = RecordError(cause, error.lineno)
    body = tidied(text)
    if not (start := _OPENING.search(body)):
        raise damage
    body = body[start.start() :]
    body = body if '"' in start[0] else straightened(body)
    read = json.JSONDecoder().raw_decode
    try:
        return read(body)[0]
    except json.JSONDecodeError as error:
        if "\n" not in body[error.pos :].rstrip():
            raise damage from None
    for whole in _unfolded(body, text):
        with suppress(json.JSONDecodeError, LookupError, TypeError):
            if all(map(_agrees_with_itself, (archive := read(whole)[0])["games"])):
                return archive
    raise RecordError(
        phrase(
            "This history was broken into lines on its way here, and cannot be joined up again "
            "with certainty. Send it as a file."
        )
    )
