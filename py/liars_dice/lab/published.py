"""The full run that the docs and the credits quote: `liars-dice lab all --full --phrases`."""

import json
import pkgutil

from liars_dice.lab.results import Result


def results() -> dict[str, Result]:
    """Each experiment's result, by name."""
    # importlib.resources would have the page import a dozen more modules.
    text = pkgutil.get_data("liars_dice.lab", "full_run.json")
    assert text is not None
    found: dict[str, Result] = json.loads(text)
    return found
