"""What the app asks of the browser. An answer comes back as an event, often the effect's `then`."""

from collections.abc import Mapping
from typing import Literal

from liars_dice.app.core.messages import Effect, Event, Job
from liars_dice.app.store.journal import Change
from liars_dice.app.store.saves import Entry

Tune = Literal["bid", "call", "count", "right", "lose", "win"]


class OneRead(Event, kw_only=True):
    entry: object = None
    """As it is stored, which may be anything. None if it is not there."""
    refused: bool = False
    """Storage could not be read, so it may be there after all."""


class ManyRead(Event, kw_only=True):
    entries_json: str | None = None
    """As text, so that Python need parse no more than it uses. None if storage refused."""


class AllWritten(Event, kw_only=True):
    outcome: Literal["saved", "changed", "full", "blocked"] = "saved"


class CodeMade(Event, kw_only=True):
    rows: list[str] = []  # noqa: RUF012
    """Each module of a QR code, as 1 for dark or 0 for light."""


class HeardApart(Event, kw_only=True):
    trouble: Literal["", "silent", "died"] = ""
    """With either, the sandbox has been shut down."""
    text: str = ""
    """The fields of the job's event, as JSON that cannot be trusted; or why it died."""


class FolderRead(Event, kw_only=True):
    text: str = ""


class Wait(Effect):
    ms: int
    then: Event


class RunJob(Effect):
    job: Job


class StopJob(Effect):
    name: str


class StartWorker(Effect):
    """Ahead of its first job."""


class AskApart(Effect):
    """Run a job of one step in the sandbox, which is where a player's own code runs."""

    job: Job
    then: HeardApart


class ReadFolder(Effect):
    """Fetch the bot that `liars-dice play --bot` serves."""

    then: FolderRead


class LoadFeatures(Effect):
    """Fetch what the first download left out. Answered by `FeaturesLoaded`."""


class LoadLanguage(Effect):
    """Answered by `LanguageLoaded` or `LanguageMissing`."""

    code: str


class Say(Effect):
    """Announce to a screen reader."""

    text: str


class Sound(Effect):
    name: Tune


class Buzz(Effect):
    pattern: list[int]


class WatchMotion(Effect):
    """Answered by `MotionChanged`, and by `Shaken` at each shake."""

    on: bool


class MakeCode(Effect):
    text: str
    then: CodeMade


class WriteGame(Effect):
    """Unless storage holds another revision. Answered by an event of `core.saving`."""

    entry: Entry
    revision: int | None


class WriteGames(Effect):
    """All or nothing: each entry, and the ids to delete, if `revisions` are still those stored."""

    entries: list[Entry]
    deleted: list[str]
    revisions: Mapping[str, int]
    then: AllWritten


class ReadGame(Effect):
    id: str
    then: OneRead


class ReadDeal(Effect):
    """Every stored game that was dealt from this seed."""

    deal: str
    then: ManyRead


class ReadGames(Effect):
    """Without `records`, a save keeps its record only if its summary is of the first kind."""

    records: bool
    then: ManyRead


class AskToKeep(Effect):
    """Ask the browser never to clear the saves. Answered by `StorageLasts`."""


class Remember(Effect):
    key: str
    value: str


class WriteJournal(Effect):
    """Answered by `JournalWritten`."""

    changes: list[Change]


class GoBack(Effect):
    otherwise: str


class Copy(Effect):
    """To the share sheet if there is one. If not, to the clipboard, answered by `Copied`."""

    text: str


class Download(Effect):
    name: str
    text: str


class DownloadLicences(Effect):
    pass


class Print(Effect):
    pass


class ReloadPage(Effect):
    pass
