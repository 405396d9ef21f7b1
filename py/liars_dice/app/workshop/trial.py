"""Duels with each rival. The worker deals and judges, so here too the bot sees only its view."""

from liars_dice.app.coach.review.requests import ReviewShared
from liars_dice.app.core.effects import RunJob, Say, StopJob
from liars_dice.app.core.routes import handles
from liars_dice.app.core.state import State, Step
from liars_dice.app.locales import ngettext
from liars_dice.app.workshop import events as e
from liars_dice.app.workshop import faults
from liars_dice.app.workshop.jobs import Referee
from liars_dice.app.workshop.state import (
    GAMES,
    Score,
    Trial,
    ask,
    bot_in,
    refused,
    rivals,
    workshop_in,
)
from liars_dice.engine.game import Game
from liars_dice.engine.phrase import Phrase, phrase
from liars_dice.engine.rules import read_rules
from liars_dice.engine.setup import OWN_BOT
from liars_dice.engine.view import ActionData


def tally(trial: Trial) -> str:
    return ngettext(
        "{name} won {wins:,} of {count:,} duel.",
        "{name} won {wins:,} of {count:,} duels.",
        trial.played,
        name=trial.bot["name"],
        wins=trial.wins,
    )


def _put(state: State, trial: Trial) -> State:
    return state.put(workshop_in(state)._replace(trial=trial))


def _running(state: State, run: str) -> Trial | None:
    trial = workshop_in(state).trial
    return trial if trial and trial.run == run else None


def _referee(trial: Trial, record: str, action: ActionData | None) -> RunJob:
    return RunJob(Referee(trial.run, f"{trial.run} {trial.played}", record, action))


def _next_duel(state: State, trial: Trial) -> Step:
    if trial.played == trial.length:
        return _put(state, trial._replace(run="")), [Say(tally(trial))]
    seats = [(trial.bot["name"], OWN_BOT), ("", trial.rival)]
    game = Game.start(trial.rules, seed=f"{trial.seed}/{trial.played}", seats=seats)
    return _put(state, trial), [_referee(trial, game.record(), None)]


def _broken_off(state: State, trial: Trial, *why: Phrase) -> Step:
    return refused(_put(state, trial._replace(run="")), "trial", *why)


@handles(e.ChooseGames)
def _choose_games(state: State, event: e.ChooseGames) -> Step:
    games = int(event.text)
    return state.put(workshop_in(state)._replace(games=games)) if games in GAMES else state, []


@handles(e.Run)
def _run(state: State, event: e.Run) -> Step:
    shop = workshop_in(state)
    if why := state.plan.problem():
        return refused(state, "trial", why)
    if shop.fetching:
        return state, []
    rules, scores = read_rules(state.plan.spelled()), dict.fromkeys(rivals(), Score())
    trial = Trial(state.now.id, state.now.seed, bot_in(state), rules, shop.games, scores)
    return _next_duel(state.put(shop._replace(problem=None, handed=None)), trial)


@handles(e.Stop)
def _stop(state: State, event: e.Stop) -> Step:
    trial = workshop_in(state).trial
    if trial is None or not trial.run:
        return state, []
    return _put(state, trial._replace(run="")), [StopJob(Referee.wire_name), Say(tally(trial))]


@handles(e.Awaited)
def _awaited(state: State, event: e.Awaited) -> Step:
    if (trial := _running(state, event.run)) is None:
        return state, []
    return ask(state, trial.bot, event.question, e.HeardInDuel(event.run, event.record))


@handles(e.HeardInDuel)
def _heard_in_duel(state: State, event: e.HeardInDuel) -> Step:
    reply = faults.read(event, must_move=True)
    if (trial := _running(state, event.run)) is None:
        return state.put(workshop_in(state)._replace(handed=None)) if reply.why else state, []
    if reply.why:
        return _broken_off(state, trial, *reply.why)
    return state, [_referee(trial, event.record, reply.action)]


@handles(e.DuelEnded)
def _duel_ended(state: State, event: e.DuelEnded) -> Step:
    if (trial := _running(state, event.run)) is None:
        return state, []
    wins, games, loss = trial.scores[trial.rival]
    score = Score(wins + event.won, games + 1, loss if event.won else event.record)
    return _next_duel(state, trial._replace(scores={**trial.scores, trial.rival: score}))


@handles(e.DuelFailed)
def _duel_failed(state: State, event: e.DuelFailed) -> Step:
    if (trial := _running(state, event.run)) is None:
        return state, []
    why = phrase("The duel could not be played: {cause}", cause=event.cause)
    return _broken_off(state, trial, why)


@handles(e.ReviewLoss)
def _review_loss(state: State, event: e.ReviewLoss) -> Step:
    trial = workshop_in(state).trial
    record = trial.scores[event.rival].last_loss if trial else ""
    return state, [e.Stop(), ReviewShared(Game.from_record(record))] if record else []
