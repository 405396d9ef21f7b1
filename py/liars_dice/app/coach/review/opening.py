"""The ways into a review: a save, a place in the browser's history, or a game from elsewhere."""

import hashlib
import json
from contextlib import suppress

from liars_dice.app.coach.known import styles_in
from liars_dice.app.coach.review import events as e
from liars_dice.app.coach.review.requests import ReviewLink, ReviewSaved, ReviewShared
from liars_dice.app.coach.review.state import Opening, Review
from liars_dice.app.core import saving
from liars_dice.app.core.effects import ReadDeal, ReadGame, RunJob
from liars_dice.app.core.routes import arrives_at, handles, show
from liars_dice.app.core.state import Place, State, Step, also, notify, number_in
from liars_dice.app.store import game_links, saves
from liars_dice.app.store.plan import day_of
from liars_dice.app.store.saves import Save
from liars_dice.engine.errors import RecordError
from liars_dice.engine.game import Game, positions
from liars_dice.engine.phrase import Phrase, cause_of, phrase
from liars_dice.engine.setup import OWN_BOT, PERSON


def _move_in(place: Place, game: Game, otherwise: int) -> int:
    return min(number_in(place, "move", otherwise), max(len(game.moves) - 1, 0))


def _players_seat(game: Game) -> int:
    """The first person's, or in a game between bots, that of the one which the player wrote."""
    kinds = [seat.kind for seat in game.seats]
    return next((kinds.index(kind) for kind in (PERSON, OWN_BOT) if kind in kinds), 0)


def begin(state: State, save: Save, place: Place) -> Step:
    """At the seat and move that `place` names, or else at the player's first decision."""
    game = save.game
    seat = min(number_in(place, "seat", _players_seat(game)), len(game.seats) - 1)
    first = next((move for move, (mover, _) in enumerate(game.moves) if mover == seat), 0)
    move = _move_in(place, game, first)
    review = Review(save, seat, tuple(positions(game)), move, state.now.id)
    # From the first screen it can only be a link, which the browser's history has already.
    journeys = state.journeys + (state.screen not in ("review", "home"))
    state = state._replace(screen="review", journeys=journeys).put(review).put(Opening())
    return state, [RunJob(e.Judge(review.run, game.record(), seat, styles_in(save)))]


@arrives_at("review")
def _arrive(state: State, place: Place) -> Step:
    review = state.of(Review)
    if not place.get("review"):
        return show(state, "history", place)
    if review and (review.save.id, str(review.seat)) == (place["review"], place.get("seat")):
        review = review._replace(
            move=_move_in(place, review.game, review.move), jumps=0, practice=None
        )
        return state.put(review).put(Opening()), []
    return state.put(Opening(place)), [ReadGame(place["review"], e.SaveRead(place, "review"))]


@handles(ReviewSaved)
def _review_saved(state: State, event: ReviewSaved) -> Step:
    state, place = state._replace(notice=None), {"review": event.id}
    if state.in_hand and state.in_hand.id == event.id and saves.decided(state.in_hand.game):
        return begin(state, state.in_hand, place)
    return state, [ReadGame(event.id, e.SaveRead(place, state.screen))]


@handles(e.SaveRead)
def _save_read(state: State, event: e.SaveRead) -> Step:
    def use(state: State, save: Save) -> Step:
        return begin(state, save, event.place)

    if state.screen != event.asked_from:
        # The player has gone on without waiting for storage.
        return state, []
    state, outcome = saving.with_saved(state, event.place["review"], event, use)
    if state.screen == "review" and (state.of(Opening) or Opening()).place:
        return also(show(state.put(Opening()), "history", {}), *outcome)
    return state, outcome


@handles(ReviewLink)
def _review_link(state: State, event: ReviewLink) -> Step:
    try:
        return state, [ReviewShared(game_links.unpack(event.packed))]
    except RecordError as error:
        return notify(state, phrase("This link could not be opened."), cause_of(error))


@handles(ReviewShared)
def _review_shared(state: State, event: ReviewShared) -> Step:
    return state, [ReadDeal(event.game.seed, e.DealRead(event.game.record(), False))]


@handles(e.OpenAnyway)
def _open_anyway(state: State, event: e.OpenAnyway) -> Step:
    seed = Game.from_record(event.record).seed
    return state._replace(notice=None), [ReadDeal(seed, e.DealRead(event.record, True))]


def _of_deal(state: State, entries_json: str | None, seed: str) -> list[Save]:
    found = []
    for entry in json.loads(saving.with_unsaved(state, entries_json)):
        with suppress(RecordError):
            found.append(saves.read(entry))
    return [save for save in found if save.game.seed == seed]


def _spoiler(state: State, game: Game, own: list[Save]) -> Phrase | None:
    if any(saves.decided(save.game) for save in own):
        return None
    # A friend in another time zone may be a day ahead.
    if day_of(game.seed) >= state.now.today:
        return phrase(
            "This game shows every hand of a table of the day that you have yet to finish."
        )
    return phrase("This game shows every hand of a deal that you are playing.") if own else None


@handles(e.DealRead)
def _deal_read(state: State, event: e.DealRead) -> Step:
    game = Game.from_record(event.record)
    stored = _of_deal(state, event.entries_json, game.seed)
    own = [save for save in stored if not save.marked("imported")]
    same = next((save for save in (*own, *stored) if save.game == game), None)
    seen = same is not None and same.marked("imported")
    if not event.spoilers and not seen and (warning := _spoiler(state, game, own)):
        counts = phrase("If you look, yours will count as a replay.")
        anyway = ((phrase("Show it anyway"), e.OpenAnyway(event.record)),)
        return notify(state, warning, counts, remedies=anyway)
    state, outcome = _spoil(state, own, event.entries_json) if event.spoilers else (state, [])
    if same is None:
        game_id = "shared-" + hashlib.sha256(event.record.encode()).hexdigest()[:16]
        same = Save(game, game_id, state.now.today, frozenset({"imported"}))
        state, outcome = also(saving.keep(state, same), *outcome)
    return also(begin(state, same, {}), *outcome)


def _spoil(state: State, own: list[Save], entries_json: str | None) -> Step:
    """The player has chosen to see the dice of these unfinished games."""
    revisions = {
        entry["id"]: saves.revision_of(entry) for entry in json.loads(entries_json or "[]")
    }
    step: Step = state, []
    for save in own:
        state = step[0]
        if save.id not in state.writes.unsaved and save.id in revisions:
            state = saving.at_revision(state, save.id, revisions[save.id])
        step = also(saving.refile(state, save, save.id), *step[1])
    return step
