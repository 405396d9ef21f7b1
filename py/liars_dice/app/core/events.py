"""Events that the browser raises, and those that any room may send."""

from typing import Any, Literal

from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.core.state import Place
from liars_dice.app.floor_plan import ScreenName
from liars_dice.app.store.journal import Journal
from liars_dice.app.store.plan import Plan
from liars_dice.app.store.saves import Mark, Save
from liars_dice.engine.game import Game


class Opened(Event):
    """The first event. A reload brings its place with it; a new tab does not."""

    address: str
    fragment: str
    place: Place | None
    remembered: dict[str, str]
    saved: object
    refused: bool = False
    """As in `OneRead`."""
    share_sheet: bool = False
    language: str = "en"
    """The one that the loader chose, and has sent already."""
    journal: Journal = {}  # noqa: RUF012
    journal_unread: bool = False


class Go(Event):
    screen: ScreenName


class Back(Event):
    pass


class Returned(Event):
    """The browser's history has moved to a place that the game left there."""

    place: Place


class Linked(Event):
    """The address has a new fragment."""

    fragment: str


class LinkPasted(Event):
    text: str


class Set(Entered):
    """A setting, to `word` or else to what its field holds."""

    key: str
    word: str = ""


class RememberedElsewhere(Event):
    """Another tab has changed these."""

    words: dict[str, str]


class JournalRead(Event):
    """As storage now has it, with what other tabs have added."""

    journal: Journal


class JournalWritten(Event):
    """Whether storage has all that this tab has added. Sent when that changes."""

    safe: bool


class PageHidden(Event):
    pass


class Dismiss(Event):
    pass


class Reload(Event):
    pass


class Copied(Event):
    text: str
    done: bool


class OfflineCopy(Event):
    status: Literal["ready", "failed", "new-release"]


class StorageLasts(Event):
    lasting: bool


class MotionPreferred(Event):
    """By the device's own setting."""

    reduced: bool


class FeaturesLoaded(Event):
    """The loop takes this one itself, and goes on with the events that were waiting for it."""

    problem: str = ""


class ChooseLanguage(Entered):
    """The one with this code, or else the one that its field holds."""

    code: str = ""


class LanguageLoaded(Event):
    """The loop puts `catalogue` to use, and then passes this on without it."""

    code: str
    catalogue: Any = None


class LanguageMissing(Event):
    code: str
    cause: str


class PlayRuleset(Event):
    """Take up a ruleset, and sit down."""

    preset: str


class FeaturesMissing(Event):
    cause: str
    waiting: Any
    """The event that needed them, if it can be sent again."""


class WorkerRestarted(Event):
    pass


class JobFailed(Event):
    job: Any
    cause: str


class JobSlow(Event):
    job: Any


class FileUnreadable(Event):
    pass


class Crashed(Event):
    cause: str


class Play(Event):
    """At the table that is set up."""


class Deal(Event):
    """Some other table, which New game then deals again."""

    plan: Plan
    marks: tuple[Mark, ...] = ()


class SitDown(Event):
    """At a game that is dealt already."""

    game: Game
    preset: str


class PlayOn(Event):
    """From a position in a past game."""

    game: Game


class Resume(Event):
    id: str


class Refiled(Event):
    """The game that had this id is now stored as `save`."""

    id: str
    save: Save


class GamesImported(Event):
    ids: list[str]


class HelpTaken(Event):
    """Away from the table, with a game under way."""


class OddsShown(Event):
    """The setting is on, with a game in hand."""


class Export(Event):
    pass
