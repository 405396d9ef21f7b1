"""The manual's examples run, and its tables and links are true."""

import doctest
import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from liars_dice import Game, Rules
from liars_dice.app.store import links
from liars_dice.engine.rules import CHOICES, PRESETS, spell_rules

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@pytest.mark.parametrize("page", ["python.md", "architecture.md"])
def test_the_python_examples(page):
    failed, tried = doctest.testfile(str(ROOT / "docs" / page), module_relative=False)
    assert tried and not failed


OPEN_THE_COUNTER = """
from liars_dice.app import floor_plan, learn
learn.__path__.append(".")
floor_plan.DRAWN_IN["counter"] = "learn.counter"
floor_plan.SCREEN_KEYS += ("counter",)
floor_plan.DOORS += ("counter",)
from sitting import Sitting
print(Sitting("counter").press("Add one").press("Add one").text("#counter-page p"))
"""


def test_the_recipe_for_a_screen(tmp_path):
    """In a process of its own, since a handler stays registered."""
    (tmp_path / "counter").mkdir()
    for name, source in zip(("update", "screen"), blocks("architecture.md", "python"), strict=True):
        (tmp_path / f"counter/{name}.py").write_text(textwrap.dedent(source))
    script = f"import sys; sys.path[:] = {['.', *sys.path]!r}{OPEN_THE_COUNTER}"
    shown = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert shown == "Presses: 2\n"


def test_the_source_files_that_the_docs_name_exist():
    files = [path.as_posix() for top in ("py", "tests") for path in (ROOT / top).rglob("*.py")]
    pages = " ".join(page.read_text("utf-8") for page in PAGES if page.name != "changelog.md")
    named = set(re.findall(r"[` ]([a-z_/]+/[a-z_]+\.py)\b", pages))
    assert len(named) > 30
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_table_of_links_has_every_key():
    section = (ROOT / "docs/format.md").read_text("utf-8").split("## Links")[1].split("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\|([^|]*)", section, re.MULTILINE))
    listed = re.findall(r"`(\w+)`", first_cells)
    assert set(listed) == set(links.KEYS) - {*CHOICES, *links.SEAT_KEYS[1:-1]}


def test_a_bot_of_your_own_enters_the_arena(tmp_path):
    [source] = blocks("python.md", "python")
    assert len(source.splitlines()) <= 20
    (tmp_path / "mybot.py").write_text(source)
    arguments = blocks("python.md", "sh")[-1].split()[1:]
    command = [Path(sys.executable).with_name("liars-dice"), *arguments]
    result = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert result["games"] == 40 and "mybot.py" in str(result)


def test_the_sample_record_is_what_the_game_writes():
    [record] = blocks("format.md", "text")
    assert Game.from_record(record).record() == record


def test_the_table_of_rulesets():
    text = (ROOT / "docs/rules.md").read_text("utf-8").replace("**", "")
    spelled = [spell_rules(Rules.preset(name)) for name in PRESETS]
    for field in spelled[0]:
        assert f"| `{field}` | {' | '.join(rules[field] for rules in spelled)} |" in text


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("doc", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(doc):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", doc.read_text("utf-8")):
        target = doc.parent / path if path else doc
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), (path, anchor)
