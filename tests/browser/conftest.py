from pathlib import Path

import pytest

from drivers import lacking
from hosting import Host, find_chromium
from liars_dice.site.assets import read_tree
from liars_dice.site.building import cached_site
from player import Player

# Each test opens a window and starts Python afresh. Chromium would spend two fifths of that time
# on its own toolbars, and on optimising WebAssembly that is about to be thrown away.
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
    "--js-flags=--no-wasm-tier-up,--no-wasm-dynamic-tiering",
    "--disable-gpu",
]
# Saving the copy for offline use costs a quarter as much again as starting Python. Unless a test
# is marked `offline_copy`, its page stays as it is while that copy is still being made.
NO_COPY_YET = """if (window.ServiceWorkerContainer)
  ServiceWorkerContainer.prototype.register = () => new Promise(() => {});"""


def pytest_itemcollected(item):
    # A timeout by signal would break Playwright's connection, and so fail every later test.
    item.add_marker(pytest.mark.timeout(method="thread"))
    if "firefox" in item.name or "webkit" in item.name:
        item.add_marker("release")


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
    return browser_type_launch_args | {"executable_path": chromium, "args": FRUGAL}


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


@pytest.fixture
def visit(new_context, host, site, complaints, request):
    """Makes a player with a browser profile of their own."""
    single = (site / "liars-dice.html").as_uri()

    def visit(*, from_file=False, script=None, **options):
        context = new_context(**{"viewport": {"width": 390, "height": 844}, **options})
        context.set_default_timeout(60_000)
        allowed = (single if from_file else host.url, "blob:", "data:")
        context.on("request", lambda r: r.url.startswith(allowed) or complaints.append(r.url))
        context.on("console", lambda m: m.type == "error" and complaints.append(m.text))
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        if not request.node.get_closest_marker("offline_copy"):
            context.add_init_script(NO_COPY_YET)
        if script:
            context.add_init_script(script)
        return Player(context.new_page(), allowed[0])

    return visit


@pytest.fixture
def player(visit):
    return visit()
