"""What an import has changed of the player's progress, in words."""

from collections.abc import Iterator

from liars_dice.app.career import friend_games, judging, rated, tables
from liars_dice.app.career.ladder import rungs
from liars_dice.app.learn.lessons.done import LESSONS_DONE
from liars_dice.app.learn.puzzles.standing import standing_in
from liars_dice.app.store.journal import Journal
from liars_dice.app.workshop import drafts
from liars_dice.engine.phrase import Phrase, phrase

_FIGURES = (
    phrase("Rating: {now} (was {before})."),
    phrase("Rated games: {now} (was {before})."),
    phrase("Rungs of the ladder passed: {now} (was {before})."),
    phrase("Tables of the day played: {now} (was {before})."),
    phrase("Days running at the table of the day: {now} (was {before})."),
    phrase("Puzzle rating: {now} (was {before})."),
    phrase("Days running with all five puzzles: {now} (was {before})."),
    phrase("Missed puzzles that are due: {now} (was {before})."),
    phrase("Lessons done: {now} (was {before})."),
    phrase("Games by link: {now} (was {before})."),
)


def _figures(journal: Journal, today: str) -> list[object]:
    rating, puzzles = rated.latest(journal), standing_in(journal)
    return [
        rating.value if rating else "–",
        len({*rated.games(journal), *(entry.id for entry in judging.to_be_rated(journal))}),
        rungs.climbed(journal),
        len(tables.places(journal)),
        tables.streak(journal, today),
        puzzles.rating if puzzles.tried else "–",
        puzzles.streak(today),
        len(puzzles.due(today)),
        len({entry.name for entry in LESSONS_DONE.read(journal)}),
        len(friend_games.latest(journal)),
    ]


def _bots(journal: Journal) -> set[str]:
    every = (drafts.written(journal), *drafts.earlier(journal))
    return {drafts.weights_in(journal).data, *(draft.code for draft in every)}


def differences(before: Journal, after: Journal, today: str) -> Iterator[Phrase]:
    figures = zip(_FIGURES, _figures(before, today), _figures(after, today), strict=True)
    for said, old, new in figures:
        if old != new:
            yield said._replace(values={"now": new, "before": old})
    if {*judging.to_be_rated(after)} - {*judging.to_be_rated(before)}:
        yield phrase("Your latest game has yet to be rated.")
    if _bots(after) - _bots(before):
        yield phrase("A bot came too. It is under Your own bot.")
