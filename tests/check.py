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
NOT_LOGIC = ("tests/browser", "tests/site/test_building.py", "tests/training")
QUICK = ("-m", "not slow", *(f"--ignore={path}" for path in NOT_LOGIC))
TRAINING = ("-k", "train", "--ignore=tests/browser", "--ignore=tests/site")
MOST_PROCESSES = 6
# Without PyTorch's types, these would be full of false errors.
TYPED_BY_TORCH = r"liars_dice/(training/|cli/train\.py)"


def announce(command):
    words = [word.name if isinstance(word, Path) else word for word in command[1:]]
    print("\n$", Path(command[0]).stem, *words, flush=True)


def run(*command):
    announce(command)
    return subprocess.call(command) == 0


def get_a_browser():
    """If this fails, the tests that need Chromium skip themselves."""
    if find_chromium() or run(SCRIPTS / "playwright", "install", "chromium"):
        return
    if shutil.which("apt-get") and os.geteuid() == 0 and run("apt-get", "update"):
        run("apt-get", "install", "-y", "chromium", "chromium-headless-shell")


def mypy():
    if find_spec("torch"):
        return SCRIPTS / "mypy", "--strict"
    print("PyTorch is not installed, so `python build.py test --training` is left to run.")
    return SCRIPTS / "mypy", "--strict", "--follow-imports=silent", "--exclude", TYPED_BY_TORCH


def main():
    parser = argparse.ArgumentParser(prog="python build.py test", allow_abbrev=False)
    parser.epilog = "Any other arguments go to pytest, as in: python build.py test -k palifico"
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--quick", action="store_true", help="the linters and the fast logic tests")
    part.add_argument("--training", action="store_true", help="the code that needs PyTorch")
    asked, for_pytest = parser.parse_known_args()
    chosen = QUICK if asked.quick else TRAINING if asked.training else ()
    linters = [] if asked.training else LINTERS
    if linters and not run(shutil.which("npm"), "ci", "--silent", "--prefix", TOOLS):
        sys.exit("npm could not install TypeScript, axe-core and the test fonts.")
    if not chosen:
        get_a_browser()
        # Built before the test processes start, so that they share it and fetch nothing.
        cached_site(lambda _step: None)
    # The test processes fill the cores already.
    os.environ["OMP_NUM_THREADS"] = "1"
    # A browser test often waits for a frame or a timer, and one more process fills those gaps.
    processes = min((os.cpu_count() or 1) + (not chosen), MOST_PROCESSES)
    workers = ("-n", str(processes), "--dist", "worksteal")
    tests = (SCRIPTS / "pytest", "-q", "-rfEs", *workers, *chosen, *for_pytest)
    types, joined = mypy(), {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # mypy is slow the first time, so it runs beside the rest.
    with ThreadPoolExecutor(1) as beside:
        typing = beside.submit(subprocess.run, types, **joined, encoding="utf-8", errors="replace")
        failed = [command for command in (*linters, tests) if not run(*command)]
    announce(types)
    print(typing.result().stdout)
    failed += [types] if typing.result().returncode else []
    if failed:
        sys.exit(f"Failed: {', '.join(Path(command[0]).stem for command in failed)}")
    print("Every check passed.")


if __name__ == "__main__":
    main()
