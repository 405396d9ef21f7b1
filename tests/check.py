"""Runs the linters and the tests, in the environment that `python build.py test` has made."""

import argparse
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from liars_dice.site.building import cached_site
from support.hosting import find_chromium

TOOLS = Path(__file__).parent / "tools"
SCRIPTS = Path(sys.executable).parent
LINTERS = [
    (SCRIPTS / "ruff", "check"),
    (SCRIPTS / "ruff", "format", "--check"),
    (SCRIPTS / "lint-imports", "--no-logo"),
    (shutil.which("node"), TOOLS / "node_modules/typescript/bin/tsc", "--checkJs", "-p", TOOLS),
]
NOT_LOGIC = (
    "tests/browser",
    "tests/site/test_building.py",
    "tests/site/test_linking.py",
    "tests/training",
)
CHOSEN = {
    "usual": ("-m", "not release"),
    "quick": ("-m", "not slow", *(f"--ignore={path}" for path in NOT_LOGIC)),
    "release": ("-m", "release", "-o", "testpaths=tests/browser"),
    "training": ("-k", "train", "--ignore=tests/browser", "--ignore=tests/site"),
}
MOST_PROCESSES = 6
# Without PyTorch's types, these would be full of false errors.
TYPED_BY_TORCH = r"liars_dice/(training/|cli/train\.py)"


def announce(command):
    words = [word.name if isinstance(word, Path) else word for word in command[1:]]
    print("\n$", Path(command[0]).stem, *words, flush=True)


def run(*command):
    announce(command)
    return subprocess.call(command) == 0


def run_unseen(command):
    joined = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, **joined, encoding="utf-8", errors="replace")


def get_a_browser():
    """If this fails, the tests that need Chromium skip themselves."""
    if find_chromium() or run(SCRIPTS / "playwright", "install", "chromium"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0 and run("apt-get", "update"):
        run("apt-get", "install", "-y", "chromium", "chromium-headless-shell")


def keep_bytecode():
    """Without it, each command that a test runs would compile the game and numpy again."""
    if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
        # Whoever set that wants no bytecode beside their sources.
        os.environ["PYTHONPYCACHEPREFIX"] = str(Path(sys.prefix, "bytecode"))


def mypy():
    if find_spec("torch"):
        return SCRIPTS / "mypy", "--strict"
    return SCRIPTS / "mypy", "--strict", "--follow-imports=silent", "--exclude", TYPED_BY_TORCH


def asked():
    """The part to run, and the arguments for pytest."""
    parser = argparse.ArgumentParser(prog="python build.py test", allow_abbrev=False)
    parser.epilog = "Any other arguments go to pytest, as in: python build.py test -k palifico"
    parts = parser.add_mutually_exclusive_group()
    for part, runs in (
        ("quick", "the linters and the fast tests of the logic"),
        ("release", "the tests in Firefox and WebKit, and of the installed wheel"),
        ("training", "the tests and the types of the code that needs PyTorch"),
    ):
        parts.add_argument(f"--{part}", dest="part", action="store_const", const=part, help=runs)
    known, for_pytest = parser.parse_known_args()
    return known.part or "usual", for_pytest


def main():
    part, for_pytest = asked()
    linters = LINTERS if part in ("usual", "quick") else []
    in_browsers = part in ("usual", "release")
    keep_bytecode()
    # The test processes fill the cores already.
    os.environ["OMP_NUM_THREADS"] = "1"
    # A test in a browser often waits, and one more process fills those gaps.
    processes = min((os.cpu_count() or 1) + in_browsers, MOST_PROCESSES)
    workers = ("-n", str(processes), "--dist", "worksteal")
    tests = (SCRIPTS / "pytest", "-q", "-rfEs", *workers, *CHOSEN[part], *for_pytest)
    # mypy is slow the first time, so it runs beside the rest.
    with ThreadPoolExecutor(2) as beside:
        held = {} if part == "release" else {mypy(): beside.submit(run_unseen, mypy())}
        npm = (shutil.which("npm"), "ci", "--silent", "--prefix", TOOLS)
        tools = beside.submit(run, *npm) if linters else None
        if in_browsers:
            # This leaves bytecode, which each test process would otherwise compile for itself.
            beside.submit(run_unseen, (SCRIPTS / "pytest", "--collect-only", *CHOSEN[part]))
            get_a_browser()
            # The Pages workflow publishes this folder.
            if not run(sys.executable, "-m", "liars_dice.cli", "build", "dist"):
                sys.exit("The site could not be built.")
            # Built before the test processes start, so that they share it and fetch nothing.
            cached_site(lambda _step: None)
        if tools and not tools.result():
            sys.exit("npm could not install TypeScript, axe-core and the test fonts.")
        failed = [command for command in (*linters, tests) if not run(*command)]
    for command, future in held.items():
        announce(command)
        print(future.result().stdout)
        failed += [command] if future.result().returncode else []
    if failed:
        sys.exit(f"Failed: {', '.join(Path(command[0]).stem for command in failed)}")
    print("Every check passed.")
    if part == "usual":
        print("CI also runs `python build.py test --release` and `--training`.")


if __name__ == "__main__":
    main()
