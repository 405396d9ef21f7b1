"""What PyScript runs: it joins the page's Python to its JavaScript."""

import gc
import random

from pyodide.ffi import create_proxy
from pyscript import window

from liars_dice.page.page import Page


def start() -> None:
    # Every page that starts from one snapshot would otherwise draw the same numbers.
    random.seed()
    page = Page(window.liarsBridge)
    # The only proxy that Python hands to JavaScript, so none can leak.
    window.liarsBridge.connect(create_proxy(page.receive))
    # All that was made while starting lives on, so the collector need never look at it.
    gc.freeze()
    gc.enable()
