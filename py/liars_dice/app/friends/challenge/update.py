"""Keeps a challenge until the player has played its deal, and then has both games judged."""

from liars_dice.app.career import friend_games
from liars_dice.app.career.friend_games import CHALLENGES, Challenge
from liars_dice.app.coach.review.requests import ReviewShared
from liars_dice.app.core.effects import RunJob
from liars_dice.app.core.noting import note
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Place, State, Step, notify
from liars_dice.app.friends.challenge import events as e
from liars_dice.app.friends.challenge.requests import TakeChallenge
from liars_dice.app.friends.challenge.state import Comparison
from liars_dice.app.store import game_links, saves
from liars_dice.engine.errors import RecordError
from liars_dice.engine.phrase import cause_of, phrase
from liars_dice.engine.standings import places

UNREAD = phrase("Your friend’s result could not be read from this link.")


@handles(TakeChallenge)
def _take(state: State, event: TakeChallenge) -> Step:
    try:
        game = game_links.unpack(event.packed)
    except RecordError as error:
        return notify(state, UNREAD, cause_of(error))
    if len(people := saves.people(game)) != 1 or not saves.decided(game):
        return notify(state, UNREAD)
    [seat], packed = people, game_links.pack(game)
    known = friend_games.challenge_for(state.journal, game.seed)
    if known and known.game == packed:
        return state, []
    at = CHALLENGES.after_all(state.journal, state.now.ms)
    entry = Challenge(at, game.seed, game.seats[seat].name, places(game)[seat], packed)
    return note(state, CHALLENGES.add(entry))


@arrives_at("compare")
def _arrive(state: State, place: Place) -> Step:
    """Only once the player's own game is over, since the other shows every hand."""
    save = state.in_hand
    challenge = save and saves.decided(save.game) and friend_games.answered_by(state.journal, save)
    if not (save and challenge):
        return show(state, "table", place)
    try:
        games = save.game, game_links.unpack(challenge.game)
    except RecordError as error:
        return show(notify(state, UNREAD, cause_of(error))[0], "table", place)
    known = state.of(Comparison)
    if known and known.games == games and not known.trouble:
        return state, []
    [seat] = saves.people(save.game)
    job = e.JudgeBoth(state.now.id, [game.record() for game in games], seat)
    return state.put(Comparison(games, seat, challenge.name, job.run)), [RunJob(job)]


@handles(e.JudgeAgain)
def _judge_again(state: State, event: e.JudgeAgain) -> Step:
    return _arrive(state, {})


@handles(e.Judged)
def _judged(state: State, event: e.Judged) -> Step:
    both = state.of(Comparison)
    if both is None or both.run != event.run:
        return state, []
    if decision := event.item.get("decision"):
        key = event.which, decision["move"]
        both = both._replace(decisions={**both.decisions, key: decision})
    if summary := event.item.get("summary"):
        both = both._replace(summaries={**both.summaries, event.which: summary})
    return state.put(both), []


@handles(e.NotJudged)
def _not_judged(state: State, event: e.NotJudged) -> Step:
    both = state.of(Comparison)
    return state.put(both._replace(trouble=event.cause)) if both else state, []


@handles(e.ReviewTheirs)
def _review_theirs(state: State, event: e.ReviewTheirs) -> Step:
    both = state.of(Comparison)
    return state, [ReviewShared(both.games[1])] if both else []
