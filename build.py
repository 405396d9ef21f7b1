"""Builds, plays or tests Liar's Dice. Needs only Python 3.11+ and Node 20+.

python build.py         write dist/, with the single file dist/liars-dice.html in it
python build.py play    build, serve on this machine, and open the game
python build.py test    run every check; further arguments go to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
if ENVIRONMENT.exists() and not any(ENVIRONMENT.glob("installed-*")):
    # It has none of our stamps, so it is the user's own, and pip would replace their packages.
    ENVIRONMENT = ROOT / ".venv-liars-dice"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*arguments: "str | Path") -> None:
    if code := subprocess.call([PYTHON, *arguments], cwd=ROOT):
        sys.exit(code)


def prepare(target: str) -> None:
    """Make the environment and install `target` into it, unless that is done already."""
    wanted = f"{ROOT}{target}".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Setting up {ENVIRONMENT.name}", flush=True)
    ENVIRONMENT.mkdir(exist_ok=True)
    (ENVIRONMENT / "installed-nothing").touch()
    try:
        if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python's venv module is incomplete. On Debian or Ubuntu, install python3-venv.")
    run("-m", "pip", "install", "--quiet", "--editable", target)
    stamp.touch()


def main() -> None:
    command, *more = sys.argv[1:] or ["build"]
    if command not in ("build", "play", "test"):
        print(__doc__)
        sys.exit(0 if command in ("-h", "--help") else 2)
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Liar's Dice needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    for program in ("node", "npm"):
        if not shutil.which(program):
            sys.exit(f"Building the page needs Node 20 or newer, and {program} is not on the PATH.")
    prepare(".[dev]" if command == "test" else ".")
    run("-m", "liars_dice.cli", "build", "dist")
    if command == "play":
        run("-m", "liars_dice.cli", "play", "--site", "dist", *more)
    elif command == "test":
        run("tests/check.py", *more)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
