"""A player's progress: sections of dated entries, which any two copies can merge (docs/format.md).

A section that this release does not know is kept as it is. Each reader checks its own entries.
"""

import json
from collections.abc import Mapping
from typing import Any, TypeGuard

KEY, SET_ASIDE = "profile", "profile-set-aside"
VERSION = 1
KEPT = {"games": 60, "puzzles": 100, "missed": 40, "days": 30, "rated": 200, "memory": 20}
"""The newest so many entries. Other sections are kept whole."""

Entry = Mapping[str, Any]
"""Its "at" is milliseconds since 1970. Of two under one key, the later stands."""
Profile = Mapping[str, Mapping[str, Entry]]


def from_data(data: object) -> Profile | None:
    """None if it is damaged, or from a newer release. An entry with no date is left out."""
    match data:
        case {"version": int(version), "sections": dict(sections)} if version <= VERSION:
            return {
                name: {
                    k: e
                    for k, e in entries.items()
                    if isinstance(e, dict) and is_count(e.get("at"))
                }
                for name, entries in sections.items()
                if isinstance(entries, dict)
            }
    return None


def is_count(value: object) -> TypeGuard[int]:
    return type(value) is int and 0 <= value < 2**53


def read(text: str) -> Profile | None:
    try:
        return from_data(json.loads(text)) if text else {}
    except (ValueError, RecursionError):
        return None


def _text(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def write(profile: Profile) -> str:
    return _text({"version": VERSION, "sections": profile})


def merged(one: Profile, other: Profile) -> Profile:
    """The same in either order, so that two tabs come to agree."""
    found = {}
    for name in {*one, *other}:
        both = [*one.get(name, {}).items(), *other.get(name, {}).items()]
        both.sort(key=lambda item: (item[1]["at"], item[0], _text(item[1])))
        newest = sorted(dict(both).items(), key=lambda item: (-item[1]["at"], item[0]))
        found[name] = dict(newest[: KEPT.get(name)])
    return found
