import os
from contextlib import ExitStack
from pathlib import Path

import pytest

from drivers import lacking
from hosting import Host, find_chromium
from liars_dice.site.assets import read_tree
from liars_dice.site.building import cached_site
from player import Player
from warm_browser import SETTABLE, WarmBrowser

# Each test opens a window, and Chromium would spend much of that time on its own toolbars.
_UNUSED = """
    InitialWebUI PreloadTopChromeWebUI SpareRendererForSitePerProcess WebUIOmniboxPopup
    WebUIOmniboxAimPopup WebUIOmniboxFullPopup WebUIReloadButton
"""
# This flag replaces Playwright's own, so what that turns off is repeated.
_PLAYWRIGHTS = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
"""
FRUGAL = [
    f"--disable-features={','.join((_UNUSED + _PLAYWRIGHTS).split())}",
    "--disable-gpu",
]
# A new profile compiles Python afresh, and would throw the optimised code away at the test's end.
UNOPTIMISED = "--js-flags=--no-wasm-tier-up,--no-wasm-dynamic-tiering"
# Saving the copy for offline use costs a quarter as much again as starting Python. Unless a test
# is marked `offline_copy`, its page stays as it is while that copy is still being made.
NO_COPY_YET = """if (window.ServiceWorkerContainer)
  ServiceWorkerContainer.prototype.register = () => new Promise(() => {});"""
# With no graphics card, filling in pixels is a large part of a test's time, and Chromium skips it
# for a page that is transparent. Layout, presses and the canvas are as ever.
UNPAINTED = (
    'addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = 0));'
)


def pytest_itemcollected(item):
    # A timeout by signal would break Playwright's connection, and so fail every later test.
    item.add_marker(pytest.mark.timeout(method="thread"))
    if "firefox" in item.name or "webkit" in item.name:
        item.add_marker("release")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Gives the browser's tests to every process but the last, which then needs no browser.

    Each process starts on an equal slice of this list, and when idle takes the end of another's.
    So the slices begin with the browser's long tests, and the logic's short ones are handed round.
    """
    here = Path(__file__).parent
    in_browser = [item for item in items if item.path.parent == here]
    rest = [item for item in items if item.path.parent != here]
    processes = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1))
    for number in range(processes - 1):
        start, end = (len(in_browser) * n // (processes - 1) for n in (number, number + 1))
        place = len(items) * number // processes
        rest[place:place] = in_browser[start:end]
    if processes > 1:
        items[:] = rest


@pytest.fixture(scope="session")
def site():
    return cached_site(print)


@pytest.fixture(scope="session")
def site_files(site):
    return read_tree(site)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, browser_type):
    # The shell draws no window, so it takes less time to open a page or to press a button.
    chromium = find_chromium("chromium-headless-shell")
    if not (chromium or Path(browser_type.executable_path).exists()):
        lacking("Chromium")
    return browser_type_launch_args | {"executable_path": chromium, "args": [*FRUGAL, UNOPTIMISED]}


@pytest.fixture
def host(site_files):
    host = Host(site_files)
    yield host
    host.stop()


@pytest.fixture
def complaints():
    """Console errors and stray requests. A test that expects some must take them out."""
    found = []
    yield found
    assert found == []


@pytest.fixture(scope="session")
def warm(browser_type, browser_type_launch_args, site_files):
    options = browser_type_launch_args | {"args": [*FRUGAL, "--process-per-site"]}
    warm = WarmBrowser(browser_type.launch(**options), site_files, NO_COPY_YET + UNPAINTED)
    yield warm
    warm.close()


@pytest.fixture
def visit(new_context, host, site, complaints, request):
    """Makes a player with storage of their own."""
    single, players = (site / "liars-dice.html").as_uri(), []

    def visit(*, from_file=False, script=None, **options):
        options = {"viewport": {"width": 390, "height": 844}, **options}
        copies = request.node.get_closest_marker("offline_copy")
        if players or from_file or copies or not SETTABLE.issuperset(options):
            page = new_context(**options).new_page()
        else:
            page = undo.enter_context(request.getfixturevalue("warm").page(host.url, **options))
        context, allowed = page.context, (single if from_file else host.url, "blob:", "data:")
        context.set_default_timeout(60_000)
        for event, note in {
            "request": lambda r: r.url.startswith(allowed) or complaints.append(r.url),
            "console": lambda m: m.type == "error" and complaints.append(m.text),
            "weberror": lambda error: complaints.append(str(error.error)),
        }.items():
            context.on(event, note)
            undo.callback(context.remove_listener, event, note)
        painted = request.node.get_closest_marker("painted")
        for each in filter(None, (not copies and NO_COPY_YET, not painted and UNPAINTED, script)):
            undo.enter_context(context.add_init_script(each))
        players.append(Player(page, allowed[0]))
        return players[-1]

    with ExitStack() as undo:
        yield visit


@pytest.fixture
def player(visit):
    return visit()
