"""The full run that the docs and the credits quote: `liars-dice lab all --full --json`."""

import json
import pkgutil
from typing import Any


def results() -> dict[str, dict[str, Any]]:
    """Each experiment's result, by name."""
    # importlib.resources would have the page import a dozen more modules.
    text = pkgutil.get_data("liars_dice.lab", "full_run.json")
    assert text is not None
    found: dict[str, dict[str, Any]] = json.loads(text)
    return found
