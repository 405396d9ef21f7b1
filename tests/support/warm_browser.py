"""A browser in which Python's WebAssembly stays compiled and optimised from one test to the next.

Chromium shares compiled code among the pages of one process, for as long as any of them uses it.
So one page stays open, and each test's pages join its process. They have a port of their own, and
so their own storage.
"""

from contextlib import contextmanager
from urllib.parse import urljoin

from hosting import Host
from player import TAVERN, Player

SETTABLE = {"viewport", "color_scheme"}
"""Any other option belongs to a whole profile, so a test that gives one cannot come here."""


class WarmBrowser:
    def __init__(self, browser, files, script):
        self.context, self._host = browser.new_context(), Host(files)
        self._keeper = self.context.new_page()
        self._keeper.add_init_script(script)
        # An expert starts the worker, whose numpy is worth keeping too.
        player = Player(self._keeper, self._host.url).sit(f"{TAVERN}&players=2&bots=expert")
        # It must have fetched all that it ever will, or a test would see its requests as strays.
        # The expert's answer takes the worker's files, and History takes the page's later ones.
        player.finish().go("History").until("#games")

    @contextmanager
    def page(self, url, viewport, color_scheme="light"):
        page = self.context.new_page()
        page.set_viewport_size(viewport)
        page.emulate_media(color_scheme=color_scheme)
        try:
            yield page
        finally:
            for each in {*self.context.pages} - {self._keeper}:
                each.close()
            self.context.set_offline(False)
            self.context.clear_permissions()
            # The system may give this port to a later test.
            session = self.context.new_cdp_session(self._keeper)
            everything = {"origin": urljoin(url, "/").rstrip("/"), "storageTypes": "all"}
            session.send("Storage.clearDataForOrigin", everything)
            session.detach()

    def close(self):
        self.context.browser.close()
        self._host.stop()
