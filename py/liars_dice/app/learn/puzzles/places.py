"""A sitting as the browser's history keeps it, so that a reload goes on from the same puzzle."""

import json
from contextlib import suppress
from typing import cast

from liars_dice.analysis.puzzles import THEMES
from liars_dice.app.core.state import Place, number_in
from liars_dice.app.learn.puzzles import standing, words
from liars_dice.app.learn.puzzles.answers import RUN
from liars_dice.app.learn.puzzles.state import Mode, Order, Sitting
from liars_dice.app.store.dates import day_number
from liars_dice.engine.view import action_from_data, action_to_data


def place_of(sitting: Sitting) -> Place:
    return {
        "puzzle": words.packed(sitting),
        "mode": sitting.mode,
        "name": sitting.name,
        "number": str(sitting.number),
        "missed": sitting.order.missed,
        "given": "" if sitting.given is None else json.dumps(action_to_data(sitting.given)),
    }


def is_at(sitting: Sitting, other: Sitting) -> bool:
    return sitting[:3] == other[:3] and other.order.packed in ("", words.packed(sitting))


def sitting_at(place: Place) -> Sitting | None:
    """Another release may have left the place. One that names no run opens as a link does."""
    packed, name = str(place.get("puzzle", "")), str(place.get("name", ""))
    mode, number = str(place.get("mode")), number_in(place, "number", 0)
    order = Order(packed=packed, missed=str(place.get("missed", "")))
    sound = {
        "daily": day_number(name) and number < RUN,
        "theme": name in THEMES,
        "practice": not name,
    }
    if not standing.opens(packed):
        return Sitting(cast(Mode, mode), name, number, Order()) if sound.get(mode) else None
    sitting = Sitting(cast(Mode, mode), name, number, order)
    if not sound.get(mode):
        sitting = Sitting("link", "", 0, Order(packed=packed))
    with suppress(ValueError, TypeError, LookupError):
        return sitting._replace(given=action_from_data(json.loads(place["given"])))
    return sitting
