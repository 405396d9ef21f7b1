import json

import grimp
import pytest
from playwright.sync_api import expect

from hosting import Host, first_download
from liars_dice.site.assets import SOURCES, game_files
from player import TAVERN, eventually

RUN_PYTHON = "(code) => liarsInterpreter.loadPyodide().runPython(code)"


def test_a_press_on_play_is_kept_while_python_loads(player, host):
    host.open.clear()
    player.page.goto(f"{host.url}#{TAVERN}", wait_until="commit")
    player.press("Play").sees("Loading the game: 0.0 of").sees("Roll in secret")
    assert player.wait("loading") == "loading"
    host.open.set()
    player.wait("turn")
    assert player.page.evaluate("document.getElementById('progress').value") == 1


def test_a_game_and_a_traceback_need_only_the_first_download(player, host, complaints):
    host.files = {
        name: data
        for name, data in host.files.items()
        if not name.startswith("assets/") or any(f"/{role}." in name for role in first_download())
    }
    page = (
        player.sit("seed=friday%20night&pace=instant&dice=2&bots=mystery&rules=ld3").finish().page
    )
    code = "import traceback\ntry: {}['die']\nexcept KeyError: text = traceback.format_exc()\ntext"
    assert "KeyError: 'die'" in page.evaluate(RUN_PYTHON, code)
    complaints[:] = [text for text in complaints if "404" not in text]


LIBRARY_AT_WORK = """
import collections, dataclasses, fractions, inspect, json, textwrap
said = []
for length in range(30):
    names = [f"die{n}" for n in range(length)]
    Hand = collections.namedtuple("Hand", names, defaults=[6] * min(length, 2))
    said += [str(inspect.signature(Hand)), repr(Hand(*range(length - 1)))]
    said.append(Hand(**{name: name for name in reversed(names)}))
@dataclasses.dataclass(order=True)
class Cup:
    dice: "int" = 5
third = fractions.Fraction(" 2/6 ")
said += [Cup(4) < Cup(), str(third), textwrap.fill("Two sixes. A well-kept face.", 18, fix_sentence_endings=True)]
said = json.dumps(said)
said"""
COMPILED_IN_THE_PAGE = """
import dataclasses, json
ready = {id(code) for whole in dataclasses._COMPILED.values() for code in whole.co_consts[0].co_consts}
from liars_dice.engine import game, reveal, rules, setup, view
ours = game.Game, reveal.Reveal, rules.Rules, setup.Setup, view.View
json.dumps([each.__name__ for each in ours if id(each.__init__.__code__) not in ready])"""


def test_the_edited_library_answers_as_this_machines_python_does(player):
    exec(LIBRARY_AT_WORK, here := {})
    page = player.open().page
    assert json.loads(page.evaluate(RUN_PYTHON, LIBRARY_AT_WORK)) == json.loads(here["said"])
    # Older Pythons cannot format a fraction.
    assert page.evaluate(RUN_PYTHON, "f'{third:.2%}{third:>4}'") == "33.33% 1/3"
    assert page.evaluate(RUN_PYTHON, COMPILED_IN_THE_PAGE) == "[]"


def test_a_bad_fragment_is_named_and_the_page_still_starts(player):
    player.open(f"{TAVERN}&rules=poker").sees("no ruleset 'poker'", "#notice")
    assert player.press("Play").wait("turn") == "turn"


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("delete globalThis.WebAssembly", "WebAssembly turned off"),
        ("delete globalThis.DecompressionStream", "too old"),
        ("WebAssembly.validate = () => false", "too old"),
        ("const real = WebAssembly.instantiate; WebAssembly.instantiate = (m, i) => i ? Promise.reject(new RangeError('Out of memory')) : real(m)", "Out of memory"),
    ],
)  # fmt: skip
def test_a_browser_that_cannot_run_python_is_told_why(visit, complaints, script, words):
    assert visit(script=script).open().sees(words, "#failure").wait("failed")
    complaints.clear()


@pytest.mark.parametrize("role", ["python.wasm", "stdlib.zip", "liars_dice.whl", "pyscript.js"])
@pytest.mark.parametrize("cut_off", [False, True])
def test_a_missing_or_cut_off_file_is_named_only_in_the_console(
    player, host, complaints, role, cut_off
):
    if cut_off:
        host.cut_off = role
    else:
        host.files = {name: data for name, data in host.files.items() if role not in name}
    with player.page.expect_console_message(lambda m: m.type == "warning" and role in m.text):
        player.open().sees("A download", "#failure").sees("eload", "#failure")
    assert role not in player.page.inner_text("#failure")
    # Python goes on starting, and may complain later.
    player.page.close()
    complaints.clear()


def test_a_failure_is_in_view_however_far_the_page_was_scrolled(player, host, complaints):
    host.open.clear()
    host.cut_off = "python.wasm"
    player.page.goto(host.url, wait_until="domcontentloaded")
    player.page.evaluate("scrollTo(0, 400)")
    host.open.set()
    player.sees("cut off", "#failure")
    expect(player.page.locator("#failure")).to_be_in_viewport(ratio=1)
    player.page.close()
    complaints.clear()


@pytest.mark.parametrize("filler", [b"", b"\0"])
def test_a_short_or_damaged_file_for_the_worker_is_told_of(player, host, complaints, filler):
    [book] = [name for name in host.files if "book.zip" in name]
    host.files[book] = host.files[book][:-1000] + filler * 1000
    player.open().go("Are the dice fair?").press("Run it yourself").sees("download arrived damaged")
    complaints.clear()


def test_a_download_that_hangs_does_not_spin_for_ever(visit, host):
    # A false clock cannot be taken out of a profile again, so this test has its own.
    player = visit(service_workers="block")
    host.open.clear()
    player.page.clock.install()
    player.page.goto(host.url, wait_until="domcontentloaded")
    player.page.clock.fast_forward(31_000)
    player.sees("Nothing has arrived", "#failure")


def test_an_invitation_outlasts_a_later_download_that_hangs(visit, host):
    player, held = visit(service_workers="block"), []
    page = player.page
    page.route("**/later.whl*", lambda route: held.append(route))
    page.clock.install()
    page.goto(f"{host.url}#cup&rules=ld3")
    eventually(page, lambda: held)
    # The other download must end first, or its last bytes would count as a sign of life.
    eventually(page, lambda: page.clock.fast_forward(31_000) or page.locator("#notice").count())
    player.sees("Nothing has arrived for 30 seconds", "#notice")
    assert page.url.endswith("#cup&rules=ld3")
    page.unroute("**/later.whl*")
    player.press("Try again").sees("Modern Dudo", "#title")
    assert "#" not in page.url


def test_with_no_javascript(visit):
    player = visit(java_script_enabled=False)
    player.page.goto(player.url)
    assert "needs JavaScript" in player.page.inner_text(".hero")


def test_the_unbuilt_page_and_a_copied_folder_say_what_to_do(page, site, tmp_path):
    page.goto((SOURCES / "index.html").as_uri())
    expect(page.locator("#failure")).to_contain_text("python build.py play")
    cut = tmp_path / "cut.html"
    cut.write_bytes((site / "liars-dice.html").read_bytes()[:3_000_000])
    page.goto(cut.as_uri())
    expect(page.locator("#failure")).to_contain_text("ownload")
    page.goto((site / "index.html").as_uri())
    page.get_by_role("link", name="liars-dice.html").click()
    page.wait_for_selector("body[data-phase=start]")


def needs_numpy(graph, module):
    lineage = [module.rsplit(".", up)[0] for up in range(module.count("."))]
    return any(graph.chain_exists(name, "numpy") for name in lineage)


def start_worker(player):
    with player.page.expect_worker() as started:
        player.go("Are the dice fair?").run_experiment("dealt", 100)
    player.sees("Measured here")
    return started.value


def test_every_shipped_module_imports_where_it_runs(player):
    modules = [
        name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for name in game_files()
        if name.endswith(".py") and "__main__" not in name
    ]
    code = f"""
import importlib, json
failed = {{}}
for name in {modules}:
    try:
        importlib.import_module(name)
    except ImportError as error:
        failed[name] = error.name
json.dumps(failed)"""
    page = player.open().go("History").sees("No games yet").press("Back").page
    failed = json.loads(page.evaluate(RUN_PYTHON, code))
    graph = grimp.build_graph("liars_dice", include_external_packages=True, cache_dir=None)
    assert "numpy" in failed.values()
    assert all(needs_numpy(graph, name) for name in failed)
    failed = json.loads(start_worker(player).evaluate("(code) => pyodide.runPython(code)", code))
    assert set(failed) == {"liars_dice.page.main"}


REACH = """async (url) => {
  const tries = [fetch(url, { mode: "no-cors" }), import(url + "a.js"), new Promise((done, fail) => {
    const socket = new WebSocket(url.replace("http", "ws")); socket.onopen = done; socket.onerror = fail; })];
  return (await Promise.allSettled(tries)).map((each) => each.status);
}"""


@pytest.mark.parametrize("from_file", [False, True])
def test_the_policy_stops_the_page_and_the_worker_reaching_a_second_server(
    visit, page, complaints, from_file
):
    other = Host({"index.html": b"<title>other</title>"})
    try:
        player = visit(from_file=from_file).open()
        worker = start_worker(player)
        assert complaints == []
        assert player.page.evaluate(REACH, other.url) == ["rejected"] * 3
        assert worker.evaluate(REACH, other.url) == ["rejected"] * 3
        assert other.asked == []
        assert "'unsafe-eval'" not in player.page.get_attribute("meta[http-equiv]", "content")
        # The same attempt gets through from a page with no policy.
        page.goto(other.url)
        assert page.evaluate(REACH, other.url)[0] == "fulfilled"
        eventually(page, lambda: any("Content Security Policy" in text for text in complaints))
        complaints.clear()
    finally:
        other.stop()


def test_the_single_file_carries_its_licences(visit):
    player = visit(from_file=True).open().press("Credits and sources").sees("RECONSTRUCTED")
    with player.page.expect_download() as download:
        player.press("Save the licence texts")
    text = download.value.path().read_text("utf-8")
    assert all(name in text for name in ("pyodide", "@pyscript/core", "morphdom", "numpy", "PSF"))
