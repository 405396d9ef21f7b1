"""The bot in hand, and how its duels have gone."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from liars_dice import bots
from liars_dice.app.core.effects import AskApart, HeardApart, Say
from liars_dice.app.core.state import State, Step
from liars_dice.app.locales import say
from liars_dice.app.workshop import drafts, packing
from liars_dice.app.workshop.findings import Finding
from liars_dice.app.workshop.jobs import Ask
from liars_dice.app.workshop.packing import Packed
from liars_dice.app.workshop.questions import Question
from liars_dice.app.workshop.requests import AskOwnBot
from liars_dice.engine.phrase import Phrase
from liars_dice.engine.rules import Rules

GAMES = (10, 50, 200)
ROUNDS = {"1,1": (1, 1), "2,1": (2, 1), "1,2": (1, 2)}
"""The rounds that are small enough to study in the page."""
Card = Literal["bot", "seat", "trial", "study"]


def rivals() -> tuple[str, ...]:
    return bots.characters()


class Score(NamedTuple):
    wins: int = 0
    games: int = 0
    last_loss: str = ""
    """As a record."""


class Trial(NamedTuple):
    """Duels with each rival in turn."""

    run: str
    """Empty once it has ended."""
    seed: str
    bot: Packed
    rules: Rules
    games: int
    scores: Mapping[str, Score]

    @property
    def played(self) -> int:
        return sum(score.games for score in self.scores.values())

    @property
    def wins(self) -> int:
        return sum(score.wins for score in self.scores.values())

    @property
    def length(self) -> int:
        return self.games * len(self.scores)

    @property
    def rival(self) -> str:
        return list(self.scores)[self.played % len(self.scores)]


class Study(NamedTuple):
    """Of what a perfect student wins from the bot in one round."""

    run: str
    bot: Packed
    rules: Rules
    dice: tuple[int, int]
    done: float = 0
    found: Finding | None = None


class Loading(NamedTuple):
    ticket: str
    bot: Packed
    card: Card


class Workshop(NamedTuple):
    folder: Packed | None = None
    """From `liars-dice play --bot`."""
    fetching: bool = False
    held: AskOwnBot | None = None
    """A table's question, which waits for the folder."""
    asked: str = ""
    """The tag of a table's question that has no answer yet."""
    benched: tuple[str, Packed] | None = None
    """The label of a game, and the bot that failed in it. A changed bot gets another chance."""
    handed: Packed | None = None
    """What the sandbox has."""
    loading: Loading | None = None
    problem: tuple[Card, tuple[Phrase, ...]] | None = None
    games: int = GAMES[0]
    trial: Trial | None = None
    round: str = "1,1"
    study: Study | None = None


def workshop_in(state: State) -> Workshop:
    return state.of(Workshop) or Workshop()


def bot_in(state: State) -> Packed:
    if folder := workshop_in(state).folder:
        return folder
    if (weights := drafts.weights_in(state.journal)).data:
        return packing.from_weights(weights.name, weights.data)
    draft = drafts.written(state.journal)
    return packing.from_code(draft.name, draft.code)


def ask(state: State, bot: Packed, question: Question | None, then: HeardApart) -> Step:
    """With no question, the bot is loaded afresh."""
    shop = workshop_in(state)
    job = Ask(None if question and shop.handed == bot else bot, question)
    return state.put(shop._replace(handed=bot)), [AskApart(job, then)]


def refused(state: State, card: Card, *why: Phrase) -> Step:
    """After a fault nobody knows what the sandbox has."""
    shop = workshop_in(state)._replace(problem=(card, why), handed=None)
    return state.put(shop), [Say(say(*why))] if state.screen == "workshop" else []
