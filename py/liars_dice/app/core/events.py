"""Events that the browser raises, and those that one feature sends to another."""

from typing import Any, Literal

from liars_dice.app.core.messages import Entered, Event
from liars_dice.app.core.state import Place, ScreenName
from liars_dice.app.store.saves import Save
from liars_dice.engine.game import Game
from liars_dice.engine.view import ActionData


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


class ProfileRefused(Event):
    """Storage would not take the player's progress."""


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


class Play(Event, feature="play"):
    pass


class NewGame(Event, feature="play"):
    pass


class Match(Event, feature="play"):
    """A rated game near the player's level, whatever table is set up."""

    duel: bool = False


class Climb(Event, feature="play"):
    rung: int
    """From 0."""


class JudgeGames(Event, feature="play"):
    """Those that wait in the profile."""


class Learn(Event, feature="play"):
    pass


class Daily(Event, feature="play"):
    day: str = ""
    """Today, unless a link names another."""


class Resume(Event, feature="play"):
    id: str


class Recall(Event, feature="play"):
    """Take up the game that the last visit left, and go to it if `go` and it is under way."""

    entry: object
    go: Literal["always", "if-under-way", "never"]


class PlayOn(Event, feature="play"):
    """From a position in a review."""

    game: Game


class SitDown(Event, feature="play"):
    """At a table that has the player's own bot."""

    game: Game
    preset: str


class OwnBotAnswered(Event, feature="play"):
    tag: str
    action: ActionData | None
    """None lets a bid go by."""
    failed: bool = False
    """The default bot then answers in its place."""


class Refiled(Event, feature="play"):
    """The game that had this id is now stored as `save`."""

    id: str
    save: Save


class GamesImported(Event, feature="play"):
    ids: list[str]


class JoinTable(Event, feature="cup"):
    """Take up the cup, under the rules of this link if it names some."""

    fragment: str


class ReviewSaved(Event, feature="review"):
    id: str


class ReviewShared(Event, feature="review"):
    """A game from a link or a file."""

    game: Game


class ReviewLink(Event, feature="review"):
    packed: str


class PuzzleLink(Event, feature="puzzles"):
    packed: str


class PractiseTheme(Event, feature="puzzles"):
    cause: str


class OpenWorkshop(Event, feature="workshop"):
    go: bool
    folder: bool
    """Read the bot that is being served."""


class AskOwnBot(Event, feature="workshop"):
    tag: str
    label: str
    """Changes with each game."""
    game: Game
    seat: int


class Export(Event, feature="history"):
    pass
