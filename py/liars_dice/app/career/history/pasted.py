"""Finds an exported history in a message, where it may be quoted and typeset."""

import json
import re
from typing import Any

from liars_dice.engine.errors import RecordError
from liars_dice.engine.pasted import straightened, tidied
from liars_dice.engine.phrase import phrase

_OPENING = re.compile(r"""\{\s*["“”]\s*(k\s*i\s*n\s*d|version|games)\s*["“”]\s*:""")


def looks_like_history(text: str) -> bool:
    head = tidied(text[:5000])
    return head.lstrip().startswith("{") or bool(_OPENING.search(head))


def _damage(error: json.JSONDecodeError) -> RecordError:
    if error.msg.startswith("Invalid control") and error.doc[error.pos :].strip():
        folded = phrase("This history was broken into lines on its way here. Send it as a file.")
        return RecordError(folded)
    if error.msg.startswith("Expecting ','") and error.doc[error.pos :].strip():
        cause = phrase(
            "A comma or a bracket is missing before column {column}.", column=error.colno
        )
    else:
        cause = phrase("The file is cut off or damaged at column {column}.", column=error.colno)
    return RecordError(cause, error.lineno)


def parse(text: str) -> Any:
    """The JSON as it stands or, failing that, without the message round it."""
    try:
        # In quote marks, it would be read as one long string.
        return json.loads(text.strip().strip('"'))
    except json.JSONDecodeError as error:
        damage = error
    body = tidied(text)
    if start := _OPENING.search(body):
        body = body[start.start() :]
        try:
            return json.JSONDecoder().raw_decode(body if '"' in start[0] else straightened(body))[0]
        except json.JSONDecodeError as error:
            # The reading that got further has met the damage, and not the message round it.
            damage = max(damage, error, key=lambda each: (each.lineno, each.colno))
    raise _damage(damage)
