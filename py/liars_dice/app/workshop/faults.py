"""What a player's bot did wrong, and how that is told. A bot can forge all that is read here."""

import json
from typing import Any, Literal, NamedTuple, TypedDict

from liars_dice.app.core.effects import HeardApart
from liars_dice.app.workshop.packing import MODULE
from liars_dice.engine.errors import Reason
from liars_dice.engine.phrase import Phrase, phrase, phrase_from_data
from liars_dice.engine.view import ActionData, action_from_data, action_to_data

SECONDS = 3
LONGEST = 120
Kind = Literal["raised", "slow", "illegal", "no-bot", "weights", "policy"]
UNREADABLE = phrase("Its answer could not be read.")


class Fault(TypedDict, total=False):
    kind: Kind
    text: str
    file: str
    line: int
    code: str
    reason: str
    cause: Phrase


class Reply(NamedTuple):
    action: ActionData | None = None
    why: tuple[Phrase, ...] = ()
    """Empty unless the bot failed."""


def _cut(text: object) -> str:
    line = " ".join("".join(c if c.isprintable() else " " for c in str(text)).split())
    return line if len(line) <= LONGEST else f"{line[: LONGEST - 1]}…"


def _what(found: dict[str, Any]) -> Phrase:
    kind, text = found["kind"], _cut(found.get("text"))
    if kind == "slow":
        return phrase("It was stopped after {seconds} seconds.", seconds=SECONDS)
    if kind == "illegal":
        cause = Reason[found["reason"]].phrase
        return phrase("Its move, {move}, was illegal. {cause}", move=text, cause=cause)
    if kind == "no-bot":
        return phrase("No bot was found. Set “bot” to an object that has choose(view, rng).")
    if kind == "policy":
        return phrase("Its policy(view) must give a dictionary from legal moves to their chances.")
    if kind == "weights":
        cause = phrase_from_data(found["cause"])
        # Worded now, so that one which cannot be is refused here and not when it is drawn.
        str(cause)
        return cause
    return phrase("It raised {error}.", error=text.rstrip("."))


def _where(found: dict[str, Any]) -> tuple[Phrase, ...]:
    if "line" not in found:
        return ()
    file, place = _cut(found["file"]), {"line": int(found["line"]), "code": _cut(found["code"])}
    if file == f"{MODULE}.py":
        return (phrase("Line {line}: {code}", **place),)
    return (phrase("Line {line} of {file}: {code}", file=file, **place),)


def read(heard: HeardApart, *, must_move: bool = False) -> Reply:
    if heard.trouble == "silent":
        return Reply(why=(phrase("It stopped answering, and was shut down."),))
    if heard.trouble == "died":
        return Reply(why=(phrase("It could not be run: {cause}", cause=_cut(heard.text)),))
    try:
        fields = json.loads(heard.text)
        if found := fields["fault"]:
            return Reply(why=(_what(found), *_where(found)))
        action = fields["action"]
        return Reply(action_to_data(action_from_data(action)) if action or must_move else None)
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        return Reply(why=(UNREADABLE,))
