"""Jobs for the sandbox, which has the bot, and one for the worker, which has the dice."""

import random
from collections.abc import Iterator

from liars_dice import bots
from liars_dice.app.core.messages import Event, Job
from liars_dice.app.workshop.events import Awaited, DuelEnded, DuelFailed, Replied, Studied
from liars_dice.app.workshop.packing import Packed
from liars_dice.app.workshop.questions import Question, question
from liars_dice.engine.game import Game, turn_key
from liars_dice.engine.rules import read_rules
from liars_dice.engine.view import ActionData, action_from_data

OWN_SEAT, RIVAL_SEAT = 0, 1


class Ask(Job):
    """For `AskApart`, and never for `RunJob`: the worker can reach the saves."""

    bot: Packed | None
    """None if the sandbox has it already."""
    question: Question | None

    def steps(self) -> Iterator[Event]:
        from liars_dice.app.workshop import running

        try:
            reply = Replied(running.ask(self.bot, self.question), None)
        except running.FaultError as error:
            reply = Replied(None, error.found)
        yield reply


class StudyBot(Job):
    """The next part of a study. It too is only for `AskApart`."""

    bot: Packed | None
    run: str
    rules: dict[str, str]
    dice: tuple[int, int]

    def steps(self) -> Iterator[Event]:
        from liars_dice.app.workshop import running, studying

        first, second = self.dice
        try:
            running.ask(self.bot, None)
            found = studying.go_on(self.run, read_rules(self.rules), (first, second))
            reply: Event = Studied(None, None, found)
        except running.FaultError as error:
            reply = Replied(None, error.found)
        yield reply


class Referee(Job):
    """Makes the bot's move in a duel, and then its rival's. A duel has no calls out of turn."""

    run: str
    label: str
    record: str
    action: ActionData | None

    def steps(self) -> Iterator[Event]:
        game = Game.from_record(self.record)
        if game.turn == OWN_SEAT and self.action is not None:
            game = game.play(action_from_data(self.action))
        rival = bots.named(game.seats[RIVAL_SEAT].kind)
        while game.turn == RIVAL_SEAT:
            game = game.play(rival.choose(game.view(RIVAL_SEAT), random.Random(turn_key(game))))
        if game.turn is None:
            yield DuelEnded(self.run, game.record(), game.winner == OWN_SEAT)
        else:
            yield Awaited(self.run, game.record(), question(self.label, game, OWN_SEAT))

    def failed(self, cause: str) -> Event:
        return DuelFailed(self.run, cause)
