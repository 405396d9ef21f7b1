"""Mutation testing with mutmut: python tests/benchmarks/mutation.py engine|app FOLDER

It works on a copy in FOLDER, where a second run goes on from the first and tries the survivors
again if their tests have changed. `mutmut show NAME`, run there, prints a mutant.
Install mutmut first: pip install -e ".[mutation]"
"""

import ast
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[2]
APP = "liars_dice/app"
PARTS = {
    "engine": (["liars_dice/engine/*"], ["tests/engine", "tests/app/store/test_version_1.py"]),
    "app": ([f"{APP}/*"], ["tests/app"]),
}
DRAWING = ["*/screen.py", "*/controls.py", "*/reveal.py", f"{APP}/ui/*"]
# These read the project's own files, or take long and check the wording alone.
UNSUITED = "not (catalogue or test_types or scripts or test_the_help_says or numpy)"
# Left out: changed wording, and missing arguments or values, which nearly always just crash.
UNUSED = ["string.wrap", "string.lower", "string.upper", "argument.removal", "assignment"]
# These have run before mutmut turns a mutant on.
ON_IMPORT = r"(_init_subclass__|at_table|on_turn|in_review|with_cup|x_changes|cached)__mutmut"
CONFTEST = """
import functools, gc, hypothesis, pytest
_caches = []

def pytest_collection_modifyitems(items):
    # Every survivor runs every property test, so those are cut short.
    quick = settings(max_examples=12, phases=[hypothesis.Phase.generate])
    for item in filter(lambda item: hasattr(item.function, "hypothesis"), items):
        item.function._hypothesis_internal_use_settings = quick

@pytest.fixture(autouse=True)
def _forget():
    # A warm cache would answer for the mutant.
    if not _caches:
        _caches.extend(o for o in gc.get_objects() if type(o) is functools._lru_cache_wrapper)
    for cache in _caches:
        if "liars_dice" in str(getattr(cache, "__module__", "")):
            cache.cache_clear()
"""


class Undecorate(ast.NodeTransformer):
    """mutmut passes over a decorated function, as most handlers are, so call the decorator."""

    def visit_FunctionDef(self, node):
        decorators, node.decorator_list = node.decorator_list, []
        if not decorators or ast.unparse(decorators[0]) in ("property", "classmethod"):
            node.decorator_list = decorators
            return node
        calls = (f"{node.name} = {ast.unparse(each)}({node.name})" for each in decorators[::-1])
        return [node, *ast.parse("\n".join(calls)).body]


def write(path, text):
    """mutmut goes by the time of the last change."""
    if not path.exists() or path.read_text("utf-8") != text:
        path.write_text(text, "utf-8")


def prepare(folder, mutated, tests):
    junk = shutil.ignore_patterns("__pycache__", "node_modules")
    if not (folder / "liars_dice").exists():
        shutil.copytree(ROOT / "py/liars_dice", folder / "liars_dice", ignore=junk)
        for path in (folder / "liars_dice").rglob("*.py"):
            write(path, ast.unparse(Undecorate().visit(ast.parse(path.read_bytes()))))
    shutil.copytree(ROOT / "tests", folder / "tests", ignore=junk, dirs_exist_ok=True)
    write(folder / "tests/conftest.py", (ROOT / "tests/conftest.py").read_text() + CONFTEST)
    options = {
        "source_paths": ["liars_dice"],
        "only_mutate": mutated,
        "do_not_mutate": DRAWING,
        "disable_mutation_types": UNUSED,
        "pytest_add_cli_args_test_selection": [*tests, "-k", UNSUITED],
        "pytest_add_cli_args": ["-p", "no:playwright", "-p", "no:xdist"],
        "timeout_multiplier": 4.0,
        "timeout_constant": 5.0,
    }
    lines = ["[tool.mutmut]", *(f"{key} = {value!r}" for key, value in options.items())]
    lines += ["[tool.pytest.ini_options]", 'addopts = "--import-mode=importlib"']
    lines += ['pythonpath = ["tests/support", "tests"]']
    write(folder / "pyproject.toml", "\n".join([*lines, ""]))


def main(part, folder):
    if any(Path(folder).glob("*")) and not Path(folder, "mutants").is_dir():
        sys.exit(f"{folder} holds other files. Name a new or empty folder.")
    prepare(Path(folder), *PARTS[part])
    mutmut = Path(sys.executable).with_name("mutmut")
    options = {"cwd": folder, "env": os.environ | {"PYTHONPATH": ""}, "check": True, "text": True}
    subprocess.run([mutmut, "run"], **options)
    listing = subprocess.run([mutmut, "results", "--all", "true"], capture_output=True, **options)
    lines = (line.strip() for line in listing.stdout.splitlines())
    results = dict(line.split(": ") for line in lines if not re.search(ON_IMPORT, line))
    alive = [name for name, result in results.items() if result in ("survived", "no tests")]
    print("\n".join(alive))
    print(f"{dict(Counter(results.values()))}: {1 - len(alive) / len(results):.1%} caught")


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in PARTS:
        sys.exit(__doc__)
    main(*sys.argv[1:])
