"""Results kept in the cache, so that a long run that is stopped goes on where it left off."""

import json
from functools import wraps
from pathlib import Path

from liars_dice.analysis import grading, hindsight, luck
from liars_dice.bots.expert import appraising, asking, book, network, trust
from liars_dice.site.vendor import cache_folder, fingerprint

_MODULES = (trust, asking, appraising, grading, luck, hindsight)
_SOURCES = [network.PATH, book.PATH, *(Path(each.__file__) for each in _MODULES)]
FOLDER = cache_folder() / f"expert-{fingerprint(path.read_bytes() for path in _SOURCES)}"
"""A new one whenever the expert or its review changes."""


def resumable(work):
    """For a function of one argument with a steady `repr`, and a result that JSON can hold."""

    @wraps(work)
    def remembering(job):
        kept = FOLDER / f"{work.__name__}-{fingerprint([repr(job).encode()])}.json"
        if not kept.exists():
            FOLDER.mkdir(parents=True, exist_ok=True)
            partial = kept.with_suffix(".part")
            partial.write_text(json.dumps(work(job)))
            partial.replace(kept)
        return json.loads(kept.read_text())

    return remembering
