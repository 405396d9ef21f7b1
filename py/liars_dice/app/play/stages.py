"""The game changes first, and the table's stages then show it."""

import random
from collections.abc import Callable
from typing import TypeVar

from liars_dice import bots
from liars_dice.app.career import memory, settling
from liars_dice.app.core import saving
from liars_dice.app.core.effects import AskToKeep, RunJob, Say, Sound, Tune, Wait
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import Outcome, State, Step, also
from liars_dice.app.core.update import remember
from liars_dice.app.locales import _, say
from liars_dice.app.play import events as e
from liars_dice.app.play import guide, lifting, moods, talk, words
from liars_dice.app.play.jobs import Interrupt, Think
from liars_dice.app.play.state import (
    BEAT,
    CALL,
    COUNTED,
    CUP,
    LAST_CUP,
    SPARE_CUP,
    THINK,
    Stage,
    Table,
    Turn,
    deal_ms,
    in_view,
    pace,
    seated,
    turn_after,
)
from liars_dice.app.store.plan import DEFAULT_BOT
from liars_dice.app.ui.names import company_of
from liars_dice.app.workshop.requests import AskOwnBot, OwnBotAnswered
from liars_dice.engine.bids import Action, Call
from liars_dice.engine.errors import IllegalAction
from liars_dice.engine.game import turn_key
from liars_dice.engine.phrase import Phrase, cause_of, phrase
from liars_dice.engine.setup import OWN_BOT
from liars_dice.engine.view import action_from_data, view_to_data

E = TypeVar("E", bound=e.AtTable | OwnBotAnswered)


def at_table(kind: type[E]) -> Callable[[Callable[[State, Table, E], Step]], object]:
    """Handles an event only in the moment that it was meant for, and with the table in view."""

    def register(handler: Callable[[State, Table, E], Step]) -> object:
        def guarded(state: State, event: E) -> Step:
            table = in_view(state)
            if table is None or event.tag != table.tag:
                return state, []
            return handler(state, table, event)

        return handles(kind)(guarded)

    return register


def _before_the_next_cup(table: Table) -> int:
    """It goes by the dice that are up, and by no others."""
    reveal, down = table.game.reveals[-1], len(table.lifting_order) - table.lifted
    if not table.lifted:
        return CALL
    if not down:
        return COUNTED
    if not lifting.still_open(reveal, table.cups_up):
        return SPARE_CUP
    return LAST_CUP if down == 1 else CUP


def _bot_is_awaited(table: Table) -> bool:
    return table.stage == "bidding" and table.actor is None and not table.by_link


def drive(state: State, table: Table) -> Outcome:
    """The wait, if any, after which the table moves on by itself."""
    if table.stage == "dealing":
        ms = deal_ms(state, table)
    elif table.stage == "counting":
        ms = round(_before_the_next_cup(table) * pace(state, table))
    elif _bot_is_awaited(table):
        # Where a person has just been asked, or is next, the bots only need a beat.
        brief = table.waived or table.game.turn in table.people
        ms = round((BEAT if brief else THINK) * pace(state, table))
    else:
        return []
    return [Wait(ms, e.Waited(table.tag))]


def enter(state: State, table: Table, stage: Stage, outcome: Outcome) -> Step:
    """Begin a stage, or pass straight through it where there is nothing to wait for."""
    table = table._replace(stage=stage, lifted=0)
    if stage == "dealing" and not pace(state, table):
        return _dealt(state, table, outcome)
    if stage == "counting" and (state.reduced_motion or not pace(state, table)):
        return _counted(state, table, outcome)
    if stage == "verdict" and table.skipping:
        return enter(state, table, "dealing", outcome)
    if stage == "verdict" or stage == "over":
        outcome = [*outcome, *_sound_of_the_verdict(state, table)]
    if stage == "over":
        return _ended(state, table, outcome)
    if lesson := guide.lesson_shown(table, state.settings.priced):
        outcome = [*outcome, Say(say(lesson))]
    return seated(state, table), [*outcome, *drive(state, table)]


def _ended(state: State, table: Table, outcome: Outcome) -> Step:
    """Firefox asks the player about lasting storage, so that waits for a game worth keeping."""
    state, month = seated(state, table), state.now.today[:7]
    state, outcome = also(remember(state, "regular", "yes"), *outcome)
    if state.lasting or state.remembered.get("reminded", "").startswith(month):
        return state, outcome
    return also(remember(state, "reminded", f"{month} {table.save.id}"), *outcome, AskToKeep())


def _dealt(state: State, table: Table, outcome: Outcome) -> Step:
    said = [] if table.skipping else [Say(words.round_begins(table)), *_spoken(state, table)]
    return enter(state, table, "bidding", [*outcome, *said])


def _counted(state: State, table: Table, outcome: Outcome) -> Step:
    return enter(state, table, "verdict" if table.game.winner is None else "over", outcome)


def _sound(state: State, table: Table, name: Tune) -> Outcome:
    return [Sound(name)] if state.settings.sound == "on" and pace(state, table) else []


def _sound_of_the_verdict(state: State, table: Table) -> Outcome:
    reveal = table.game.reveals[-1]
    if table.game.winner in table.people:
        return _sound(state, table, "win")
    if any(reveal.changes[seat] < 0 for seat in table.people):
        return _sound(state, table, "lose")
    return _sound(state, table, "right") if moods.victor(reveal) in table.people else []


def _spoken(state: State, table: Table) -> Outcome:
    """What a character says now, for a screen reader."""
    if (remark := talk.remark(state, table)) is None:
        return []
    speaker = company_of(table.save)[remark[0]].name
    return [Say(_("{name}: “{remark}”", name=speaker, remark=remark[1]))]


def _result_at_once(state: State, table: Table) -> Outcome:
    """A screen reader is not kept waiting through the count."""
    if table.skipping and table.game.winner is None:
        return []
    return [Say(words.reveal_summary(table)), *_spoken(state, table._replace(stage="verdict"))]


def _still_holding(before: Table, after: Table) -> Table:
    """A person who goes straight on, as after a re-roll or choosing palifico, keeps the phone."""
    holder = before.turn.holder
    if holder is None or after.actor != holder or after.callers:
        return after
    return after._replace(turn=after.turn._replace(holder=holder, peeking=before.turn.peeking))


def make_move(state: State, table: Table, action: Action) -> Step:
    """For the seat that is awaited. Raises IllegalAction."""
    if table.by_link:
        table.game.table.play(action, table.awaited)
        return state, [e.MovedByLink(action)]
    called = isinstance(action, Call)
    stage: Stage = "counting" if called else "bidding"
    save = table.save._replace(game=table.game.play(action, table.awaited))
    after = table._replace(save=save, stage=stage, turn=turn_after(save.game), waived=frozenset())
    table = _still_holding(table, after)
    state, outcome = saving.keep(state, table.as_saved)
    if called:
        state, outcome = also(settling.after_round(state, save), *outcome)
        outcome += _result_at_once(state, table)
    elif not table.skipping:
        outcome.append(Say(words.move_made(table)))
    return enter(state, table, stage, outcome + _sound(state, table, "call" if called else "bid"))


def _stuck(state: State, table: Table, why: Phrase) -> Step:
    table = table._replace(turn=Turn(stuck=why))
    return seated(state, table), [Say(words.stuck(table))]


def _bot_moves(state: State, table: Table, action: Action) -> Step:
    try:
        return make_move(state, table, action)
    except IllegalAction as error:
        return _stuck(state, table, phrase("Its move was illegal. {cause}", cause=cause_of(error)))


def _waived(state: State, table: Table, seats: list[int]) -> Step:
    table = table._replace(waived=table.waived.union(seats), turn=Turn())
    said: Outcome = [Say(words.whose_turn(table))] if table.persons_turn else []
    return enter(state, table, "bidding", said)


def _bot_answers(state: State, table: Table, action: Action | None) -> Step:
    """None lets the bid go by. The next bot is then asked at once: the table has had its wait."""
    if action is not None:
        return _bot_moves(state, table, action)
    asked = table.unasked[:1]
    after = table._replace(waived=table.waived.union(asked), turn=Turn())
    return _think(state, after) if after.actor is None else _waived(state, table, asked)


def _think(state: State, table: Table, kind: str = "") -> Step:
    """Ask the bot that is awaited, or else one of this `kind` in its place."""
    game, seat = table.game, table.awaited
    assert seat is not None
    view, key, on_turn = game.view(seat), turn_key(game, seat), seat == game.turn
    if guide.scripted(table):
        return _bot_answers(state, table, guide.move(view) if on_turn else None)
    kind = kind or game.seats[seat].kind
    if kind == OWN_BOT:
        asking = AskOwnBot(table.tag, str(table.sitting), game, seat)
        return seated(state, table._replace(turn=Turn())), [asking]
    # A record from elsewhere may name a bot that does not ship.
    kind = kind if bots.kind_of(kind) else DEFAULT_BOT.kind
    known, shipped = memory.habits_for(state.journal, table.save), bots.kind_of(kind)
    habits = tuple(known if each in table.people else {} for each in range(len(game.seats)))
    if shipped and shipped.needs_numpy:
        asked = Think if on_turn else Interrupt
        job = asked(table.tag, kind, view_to_data(view), key, habits if known else ())
        return seated(state, table._replace(turn=Turn())), [RunJob(job)]
    bot, rng = bots.named(kind, habits=dict(enumerate(habits))), random.Random(key)
    try:
        action = bot.choose(view, rng) if on_turn else bots.interruption(bot, view, rng)
    except Exception as error:
        return _stuck(state, table, cause_of(error))
    return _bot_answers(state, table, action)


def _move_on(state: State, table: Table) -> Step:
    if table.stage == "dealing":
        return _dealt(state, table, [])
    if table.stage == "counting":
        return _counted(state, table, [])
    if _bot_is_awaited(table):
        return _think(state, table)
    return state, []


@at_table(e.Skip)
def _skip(state: State, table: Table, event: e.Skip) -> Step:
    return _move_on(state, table)


@at_table(e.Waited)
def _waited(state: State, table: Table, event: e.Waited) -> Step:
    if table.stage == "counting" and table.lifted < len(table.lifting_order):
        table = table._replace(lifted=table.lifted + 1)
        return seated(state, table), [*_sound(state, table, "count"), *drive(state, table)]
    return _move_on(state, table)


@at_table(e.Moved)
def _moved(state: State, table: Table, event: e.Moved) -> Step:
    return _bot_moves(state, table, action_from_data(event.action))


@at_table(e.Answered)
def _answered(state: State, table: Table, event: e.Answered) -> Step:
    return _bot_answers(state, table, None if event.call is None else action_from_data(event.call))


@at_table(OwnBotAnswered)
def _own_bot_answered(state: State, table: Table, event: OwnBotAnswered) -> Step:
    if event.failed:
        return _think(state, table, DEFAULT_BOT.kind)
    action = None if event.action is None else action_from_data(event.action)
    return _bot_answers(state, table, action)


@at_table(e.LetGo)
def _let_go(state: State, table: Table, event: e.LetGo) -> Step:
    if not table.callers or table.handing_over:
        return state, []
    return _waived(state, table, table.callers)


@at_table(e.PassOn)
def _pass_on(state: State, table: Table, event: e.PassOn) -> Step:
    if table.turn.rerolled is None:
        return state, []
    table = table._replace(turn=Turn())
    return enter(state, table, "bidding", [Say(words.whose_turn(table))])


@at_table(e.BotStuck)
def _bot_stuck(state: State, table: Table, event: e.BotStuck) -> Step:
    if event.cause is None:
        return _stuck(state, table, phrase("It is still loading, or thinking."))
    return _stuck(state, table, phrase("It stopped with an error: {cause}", cause=event.cause))


@at_table(e.StandIn)
def _stand_in(state: State, table: Table, event: e.StandIn) -> Step:
    return _think(state, table, DEFAULT_BOT.kind) if table.turn.stuck else (state, [])


@at_table(e.NextRound)
def _next_round(state: State, table: Table, event: e.NextRound) -> Step:
    if table.stage != "verdict":
        return state, []
    if table.by_link:
        return enter(state, table, "dealing", [])
    state, outcome = saving.keep(state, table.save._replace(revealing=False))
    return enter(state, table, "dealing", outcome)


@at_table(e.SkipToEnd)
def _skip_to_end(state: State, table: Table, event: e.SkipToEnd) -> Step:
    if not table.watching or table.stage == "over":
        return state, []
    return enter(state, table._replace(skipping=True), table.stage, [])
