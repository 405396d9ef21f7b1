"""Notices a profile or a bot that a release from before the journal has left in the settings.

They are copied into the journal and never changed, so a tab of that release goes on working.
"""

import hashlib
from collections.abc import Mapping
from typing import NamedTuple

from liars_dice.app.core.messages import Event
from liars_dice.app.core.state import Outcome, State
from liars_dice.app.store.journal import Section

KEYS = ("profile", "profile-set-aside", "bot-code", "bot-weights")


class Upgrade(Event):
    """Copy them. The code that does so is not in the first download."""


class Copied(NamedTuple):
    at: int
    digest: str


COPIED = Section("upgraded", Copied)


def not_copied(state: State) -> Mapping[str, str]:
    """The digest of each value that the journal has yet to take, by its key."""
    done = {entry.digest for entry in COPIED.read(state.journal)}
    texts = {key: text for key in KEYS if (text := state.remembered.get(key))}
    digests = {
        key: hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
        for key, text in texts.items()
    }
    return {key: digest for key, digest in digests.items() if digest not in done}


def upgrade_due(state: State) -> Outcome:
    return [Upgrade()] if not_copied(state) else []
