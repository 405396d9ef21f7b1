"""The manual's examples run, and its tables and links are true."""

import doctest
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from liars_dice import Game, Rules
from liars_dice.engine.rules import PRESETS, spell_rules

ROOT = Path(__file__).parents[1]


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_python_examples():
    failed, tried = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert tried and not failed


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


@pytest.mark.parametrize(
    "doc", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name
)
def test_links_lead_somewhere(doc):
    targets = re.findall(r"\]\((?!http|#)([^)#]+)", doc.read_text("utf-8"))
    assert [target for target in targets if not (doc.parent / target).exists()] == []
