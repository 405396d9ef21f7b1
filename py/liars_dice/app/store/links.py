"""The fragment of an address, which sets up a table or carries a game (docs/format.md)."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.app.floor_plan import DOORS
from liars_dice.app.locales.languages import CODES, code_for
from liars_dice.app.store.plan import DEFAULT_BOT, Plan, kinds, plan_of
from liars_dice.app.store.settings import PACES
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase, cause_of, phrase
from liars_dice.engine.rules import (
    CHOICES,
    PRESETS,
    Rules,
    later_fields,
    read_rules,
    read_value,
    spell,
)
from liars_dice.engine.setup import OWN_BOT, PERSON, Occupant, check_players, check_seat, check_seed

SINGLE_FILE = "liars-dice.html"
MAX_FRAGMENT = 100_000
SEAT_KEYS = tuple(f"seat{number}" for number in range(6))
# The order in which keys are applied, whatever their order in the link.
KEYS = (
    *("rules", *CHOICES, "players", "bots", *SEAT_KEYS),
    *("seed", "pace", "lang", "game", *DOORS),
)
# What a sentence leaves on the end of a link.
CLOSERS = ".,;:!?)]}>\"'’”»…*`。，）"


class Link(NamedTuple):
    fragment: str
    plan: Plan | None = None
    pace: str = ""
    game: str | None = None
    """Still packed: `game_links.unpack` opens it."""
    doors: Mapping[str, str] = {}
    """The value of each key that leads into a room."""
    problems: tuple[Phrase, ...] = ()
    """Why a part could not be used."""
    doubts: tuple[Phrase, ...] = ()
    """Where a part was taken as it stands, though it may have been changed on its way."""
    language: str = ""


def key_of(part: str) -> str:
    return (
        _unquote(part.partition("=")[0], "replace")
        .strip()
        .rstrip(CLOSERS)
        .lower()
        .replace("-", "_")
    )


def is_free_text(part: str) -> bool:
    """A seed or a name can hold anything, so nothing shows where it ends."""
    key = key_of(part)
    return key == "seed" or (key in SEAT_KEYS and ":" in _unquote(part, "replace"))


def without(fragment: str, key: str) -> str:
    return "&".join(part for part in fragment.split("&") if key_of(part) != key)


def read(fragment: str) -> Link:
    """Takes every part that it can, and names each that it cannot."""
    if len(fragment) > MAX_FRAGMENT:
        too_long = phrase("It is longer than {limit:,} characters.", limit=MAX_FRAGMENT)
        return Link("", problems=(too_long,))
    if "=" not in fragment:
        # Some apps encode a whole fragment, as if it were one value.
        fragment = _unquote(fragment, "replace")
    parts = [part for part in fragment.replace("&amp;", "&").split("&") if part]
    given = {key_of(part): part for part in parts}
    unknown = [key for key in given if key not in KEYS][:3]
    problems = [phrase("There is no setting {key!r}.", key=key[:40]) for key in unknown]
    plan, pace, game, language, doors, doubts = None, "", None, "", {}, []
    for key in (key for key in KEYS if key in given):
        try:
            text = _value(key, given[key])
            if key == "pace":
                pace = _one_of(phrase("There is no pace {word!r}."), text, tuple(PACES))
            elif key == "lang":
                refusal = phrase("There is no language {word!r}.")
                language = code_for(text) or _one_of(refusal, text, CODES)
            elif key == "game":
                game = text
            elif key in DOORS:
                doors[key] = text
            else:
                plan = _apply(plan or Plan(), key, text, "players" in given)
                doubts += _doubts(given[key], text, last=given[key] == parts[-1])
        except ValueError as error:
            problems.append(cause_of(error))
    if plan:
        try:
            read_rules(plan.spelled())
        except ValueError as error:
            problems.append(cause_of(error))
            plan = plan._replace(house=())
    return Link("&".join(parts), plan, pace, game, doors, tuple(problems), tuple(doubts), language)


def _unquote(text: str, errors: str) -> str:
    if "%" not in text:
        return text

    def decoded(run: re.Match[str]) -> str:
        return bytes.fromhex(run[0].replace("%", "")).decode(errors=errors)

    # Not urllib's, whose import would slow every start.
    return re.sub(r"(?:%[0-9a-fA-F]{2})+", decoded, text)


def _value(key: str, part: str) -> str:
    raw = part.partition("=")[2]
    try:
        text = _unquote(raw, "strict")
    except UnicodeDecodeError:
        cause = phrase(
            "Its {key} value, {value!r}, is cut off or is not in UTF-8.", key=key, value=raw[:40]
        )
        raise ValueError(cause) from None
    return text if is_free_text(part) else text.strip().rstrip(CLOSERS)


def _doubts(part: str, text: str, *, last: bool) -> list[Phrase]:
    """Released links mean what they say, so these are taken as they stand, but not in silence."""
    if not is_free_text(part):
        return []
    raw, found = part.partition("=")[2], []
    if (last and raw[-1] in CLOSERS) or (last and raw.upper().endswith(("%22", "%3E"))):
        found.append(phrase("Its closing {mark} may belong to a sentence instead.", mark=text[-1]))
    if "+" in raw:
        found.append(phrase("Its + may have been a space."))
    if "%" in text and _unquote(text, "replace") != text:
        meant = _unquote(text, "replace")
        found.append(phrase("It may have been encoded twice, from “{meant}”.", meant=meant))
    return [taken_as(part), *found] if found else []


def taken_as(part: str) -> Phrase:
    text = _unquote(part.partition("=")[2], "replace")
    if key_of(part) == "seed":
        return phrase("This link’s seed was taken as “{seed}”.", seed=text)
    return phrase("A name in this link was taken as “{name}”.", name=text.partition(":")[2])


def _one_of(refusal: Phrase, text: str, choices: tuple[str, ...]) -> str:
    if (word := text.strip().lower()) in choices:
        return word
    named = refusal._replace(values={"word": text[:40]})
    cause = phrase("{refusal} Choose from {choices}.", refusal=named, choices=", ".join(choices))
    raise ValueError(cause)


def _apply(plan: Plan, key: str, text: str, sized: bool) -> Plan:
    if key == "rules":
        preset = _one_of(phrase("There is no ruleset {word!r}."), text, tuple(PRESETS))
        return plan._replace(preset=preset)
    if key in CHOICES:
        return plan.with_rule(key, spell(read_value(key, text[:40])))
    if key == "seed":
        return plan._replace(seed=check_seed(text))
    if key == "players":
        count = text[:40]
        return plan.with_players(check_players(int(count) if count.isdecimal() else count))
    if key == "bots":
        return _with_bots(plan, text.split(","), sized)
    number = SEAT_KEYS.index(key)
    if number >= len(plan.seats):
        cause = phrase("There is no {key} at a table of {size}.", key=key, size=len(plan.seats))
        raise ValueError(cause)
    kind, _, name = text.partition(":")
    kind = _one_of(phrase("There is no kind of player {word!r}."), kind, kinds())
    return plan.with_seat(number, check_seat(name, kind))


def _with_bots(plan: Plan, words: list[str], sized: bool) -> Plan:
    named = [_one_of(phrase("There is no bot {word!r}."), word, kinds()) for word in words]
    others = len(named) if len(named) > 1 and not sized else len(plan.seats) - 1
    if len(named) not in (1, others):
        cause = phrase(
            "The link names {bots} bots, and has room for {room}.", bots=len(named), room=others
        )
        raise ValueError(cause)
    check_players(others + 1)
    seats = [Occupant("", kind) for kind in (named * others)[:others]]
    return plan._replace(seats=(plan.seats[0], *seats))


def write(plan: Plan) -> str:
    """It ends in a number, so that no punctuation after it can join a seed or a name."""
    parts = [("seed", plan.seed.strip())] if plan.seed.strip() else []
    parts += [("rules", plan.preset), *plan.house]
    usual = Plan().with_players(len(plan.seats)).seats
    for key, seat, default in zip(SEAT_KEYS, plan.seats, usual, strict=False):
        if seat != default:
            parts.append((key, f"{seat.kind}:{seat.name}" if seat.name else seat.kind))
    parts.append(("players", str(len(plan.seats))))
    return "&".join(f"{key}={_quote(text)}" for key, text in parts)


def _quote(text: str) -> str:
    def encoded(run: re.Match[str]) -> str:
        return "".join(f"%{byte:02X}" for byte in run[0].encode(errors="replace"))

    # Two hyphens would become a dash in a word processor.
    return re.sub(r"[^A-Za-z0-9:-]+|-(?=-)", encoded, text)


def to_table(plan: Plan) -> str:
    """For another copy of the game: rules that version 1 has go by a name that it knows."""
    if later_fields(Rules.preset(plan.preset)) and not plan.problem():
        game = plan.start("any")
        if not later_fields(game.rules):
            plan = plan_of(game, "classic")._replace(seats=plan.seats, seed=plan.seed)
    return write(plan)


def to_deal(game: Game, preset: str = "") -> str:
    """The same rules, opponents and dice, without the people's names."""
    linked = {OWN_BOT: DEFAULT_BOT.kind} | {kind: kind for kind in kinds()}
    seats = (Occupant("", linked.get(seat.kind, PERSON)) for seat in game.seats)
    return to_table(plan_of(game, preset)._replace(seats=tuple(seats), seed=game.seed))
