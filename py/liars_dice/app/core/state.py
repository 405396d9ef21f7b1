"""Everything that the page knows, as one immutable value. It holds data, worded when drawn."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar, cast

from liars_dice.app.core.effects import Say
from liars_dice.app.core.messages import Effect, Event
from liars_dice.app.floor_plan import ScreenName
from liars_dice.app.locales import say
from liars_dice.app.store.journal import Journal
from liars_dice.app.store.plan import USUAL, Plan
from liars_dice.app.store.saves import Save
from liars_dice.app.store.settings import Settings
from liars_dice.engine.phrase import Phrase

Place = Mapping[str, str]
"""What the browser's history keeps of a screen, so that Back and a reload return to it."""
Trouble = Literal["full", "blocked"]
Offline = Literal["unknown", "ready", "failed"]
Part = TypeVar("Part")


class Moment(NamedTuple):
    ms: int = 0
    today: str = ""
    fresh: str = ""
    """Random hex digits, new for each event."""

    @property
    def id(self) -> str:
        """It goes into the browser's history, so it shares nothing with `seed`."""
        return f"{self.ms:x}-{self.fresh[:8]}"

    @property
    def seed(self) -> str:
        return self.fresh[8:]


class Notice(NamedTuple):
    phrases: tuple[Phrase, ...]
    remedies: tuple[tuple[Phrase, Event], ...] = ()
    """Its buttons."""
    copy: str = ""
    """Text for the player to copy by hand."""
    lines: tuple[Phrase, ...] = ()
    """Details, each on a line of its own."""


class Writes(NamedTuple):
    """The games on their way to storage. No screen shows this."""

    unsaved: Mapping[str, Save] = {}
    """The latest state of each, by id, until it is safely written."""
    under_way: Save | None = None
    revisions: Mapping[str, int] = {}
    """Of each game, as this tab last read or wrote it."""
    retry_ms: int = 0
    retry_due: bool = False


class State(NamedTuple):
    now: Moment = Moment()
    screen: ScreenName = "home"
    journeys: int = 0
    """Counts the moves onward to another screen; each is an entry in the browser's history."""
    address: str = ""
    fragment: str = ""
    remembered: Mapping[str, str] = {}
    settings: Settings = Settings()
    language: str = "en"
    """The code of the one whose catalogue is in use."""
    plan: Plan = USUAL
    linked: bool = False
    """The plan came from a link."""
    in_hand: Save | None = None
    """The game at the table, which its room keeps up to date for the others."""
    writes: Writes = Writes()
    trouble: Trouble | None = None
    """Why games are not being saved."""
    journal: Journal = {}  # noqa: RUF012
    journal_unread: bool = False
    """Storage would not give it up, so it holds only what this visit has added."""
    journal_unsaved: bool = False
    """Storage would not take all that this visit has added."""
    set_aside: frozenset[str] = frozenset()
    lasting: bool = True
    """False where the browser reserves the right to clear its storage."""
    offline: Offline = "unknown"
    share_sheet: bool = False
    reduced_motion: bool = False
    notice: Notice | None = None
    dismissed: int = 0
    parts: Mapping[type, object] = {}

    @property
    def under_way(self) -> bool:
        """There is a game to go back to."""
        save = self.in_hand
        return save is not None and (save.game.winner is None or save.revealing)

    def of(self, kind: type[Part]) -> Part | None:
        """A feature's own state, which it knows by its class."""
        return cast("Part | None", self.parts.get(kind))

    def put(self, part: object) -> "State":
        return self._replace(parts={**self.parts, type(part): part})


Outcome = list[Effect | Event]
"""An event among the effects is handled next, which is how one feature calls on another."""
Step = tuple[State, Outcome]


def notify(
    state: State,
    *phrases: Phrase,
    remedies: tuple[tuple[Phrase, Event], ...] = (),
    copy: str = "",
    lines: tuple[Phrase, ...] = (),
) -> Step:
    notice = Notice(phrases, remedies, copy, lines)
    return state._replace(notice=notice), [Say(say(*phrases, *lines))]


def also(step: Step, *more: Effect | Event) -> Step:
    return step[0], [*step[1], *more]


def number_in(place: Place, key: str, otherwise: int) -> int:
    """Another release may have left the place, so it can hold anything."""
    word = str(place.get(key))
    return int(word) if word.isdecimal() and len(word) < 10 else otherwise
