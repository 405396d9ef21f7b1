"""What History shows, and an import under way."""

from typing import NamedTuple

from liars_dice.app.career.history.ledger import Ledger
from liars_dice.app.store.journal import Change
from liars_dice.engine.phrase import Phrase


class History(NamedTuple):
    ledger: Ledger | None = None
    """None until the saves have been read."""
    page: int = 0
    pasted: str = ""
    to_import: str = ""
    """An exported history, while the stored games are read to compare with it."""
    progress: float | None = None
    profile: tuple[Change, ...] = ()
    report: tuple[Phrase, ...] = ()
    """With `profile`, of an import. Both are held back until its games are safely written."""
