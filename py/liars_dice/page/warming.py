"""Does the part of starting that is the same at every visit, for a snapshot to keep."""

import random
import sys
from importlib import import_module

from liars_dice.app.core.messages import APP
from liars_dice.app.floor_plan import DRAWN_IN
from liars_dice.page.rehearsal import rehearsal

# PyScript itself looks at the page as it is imported, and a snapshot is made without one.
_FOR_PYSCRIPT = ("inspect", "html")


def warm() -> None:
    rooms = [f"{APP}.{room}.{part}" for room in DRAWN_IN.values() for part in ("update", "screen")]
    for name in (*rooms, *_FOR_PYSCRIPT):
        import_module(name)
    for _markup in rehearsal():
        pass
    random.seed(0)
    # Open files are not part of a snapshot, so the archives must be opened again.
    sys.modules["sitecustomize"].opened.clear()
