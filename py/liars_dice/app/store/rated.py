"""The profile's section `rated`: each game's form, from which the rating is worked out afresh."""

from dataclasses import replace
from typing import Any

from liars_dice.analysis import rating
from liars_dice.analysis.rating import Form, Rating
from liars_dice.analysis.rating_figures import RATINGS
from liars_dice.app.store.plan import day_of
from liars_dice.app.store.profile import Entry, Profile, is_count
from liars_dice.app.store.saves import UNCOUNTED, Save, people
from liars_dice.engine.rules import Rules
from liars_dice.engine.setup import PERSON

DICE = (3, 4, 5)


def in_time(save: Save) -> bool:
    """It is a table of the day, begun on that day."""
    return save.marked("daily") and day_of(save.game.seed) == save.started


def could_count(save: Save) -> bool:
    """A deal that nobody has seen, under the rules that the opponents were rated by."""
    game = save.game
    classic = game.rules.dice in DICE and replace(game.rules, dice=Rules().dice) == Rules()
    known = all(seat.kind in RATINGS or seat.kind == PERSON for seat in game.seats)
    return (save.marked("fresh") or in_time(save)) and classic and known and len(people(game)) == 1


def counts(save: Save) -> bool:
    return could_count(save) and not save.marks & UNCOUNTED


def form_in(entry: Entry) -> Form | None:
    """None while it waits to be judged, and if it is damaged."""
    figures: list[Any] = [entry.get(field) for field in Form._fields]
    if not all(isinstance(n, int | float) and abs(n) < 1e6 for n in figures):
        return None
    form = Form._make(figures)
    whole = is_count(form.decisions) and is_count(form.errors) and form.errors <= form.decisions
    return form if whole and (form.weight == 0 or form.weight > 0.01) else None


def ratings(profile: Profile) -> dict[str, Rating]:
    """After each rated game, by its id, oldest first."""
    entries = sorted(profile.get("rated", {}).items(), key=lambda item: (item[1]["at"], item[0]))
    forms = {key: form for key, entry in entries if (form := form_in(entry))}
    return dict(zip(forms, rating.course(forms.values()), strict=True))


def latest(profile: Profile) -> Rating | None:
    return next(reversed(ratings(profile).values()), None)


def level(profile: Profile) -> float:
    """To be matched at. It leans low, so that one good duel does not bring on a hard table."""
    now = latest(profile)
    return now.value - now.margin / 2 if now else rating.NEWCOMER


def around(profile: Profile, game_id: str) -> tuple[Rating | None, Rating] | None:
    """The rating before a game, if there was one, and after it."""
    before = None
    for key, after in ratings(profile).items():
        if key == game_id:
            return before, after
        before = after
    return None
