"""Builds, plays or tests Liar's Dice. Needs only Python 3.11+ and Node 20+.

python build.py                  write dist/, with the single file dist/liars-dice.html in it
python build.py play             build, serve on this machine, and open the game
python build.py test             run the linters and the tests; further arguments go to pytest
python build.py test --quick     run the linters and the fast tests of the logic, with no browser
python build.py test --release   test in Firefox and WebKit, and from a fresh install of the wheel
python build.py test --training  install PyTorch for the CPU, and check the code that needs it
"""

import hashlib
import os
import platform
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
TORCH, TORCH_FOR_CPU = "torch==2.13.0", "https://download.pytorch.org/whl/cpu"


def run(*arguments: "str | Path") -> None:
    if code := subprocess.call([PYTHON, *arguments], cwd=ROOT):
        sys.exit(code)


def install(*arguments: str) -> None:
    """Shows each package as it comes, and pip's warnings and errors, but not the rest."""
    # Few of the modules are ever imported, and compiling them all takes longer than the install.
    command = [str(PYTHON), "-u", "-m", "pip", "install", "--no-compile", *arguments]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, errors="replace") as pip:
        for line in map(str.strip, pip.stdout or ()):
            if line.startswith(("Collecting", "Building wheel ", "Installing collected")):
                print(" ", line.partition(" (from")[0].partition(":")[0], flush=True)
    if pip.returncode:
        sys.exit(pip.returncode)


def install_torch() -> None:
    """On Linux, PyPI's build brings gigabytes of CUDA, so the CPU build is asked for by name."""
    print("Setting up PyTorch for the CPU", flush=True)
    if sys.platform == "darwin" and platform.machine() != "arm64":
        sys.exit("PyTorch has no build for an Intel Mac, so the training tests cannot run here.")
    wanted = f"{TORCH}+cpu" if sys.platform == "linux" else TORCH
    # It may be installed already, or be in a mirror that pip is set up to use.
    probe = [str(PYTHON), "-m", "pip", "install", "--dry-run", "--no-deps", wanted]
    at_hand = subprocess.run(probe, capture_output=True).returncode == 0
    install(wanted, *(() if at_hand else ("--extra-index-url", TORCH_FOR_CPU)))


def prepare(target: str) -> None:
    """Make the environment and install `target` into it, unless that is done already."""
    wanted = f"{ROOT}{target}".encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wanted).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Setting up {ENVIRONMENT.name}, which is needed only once", flush=True)
    ENVIRONMENT.mkdir(exist_ok=True)
    (ENVIRONMENT / "installed-nothing").touch()
    try:
        if not PYTHON.with_name("pip.exe" if os.name == "nt" else "pip").exists():
            venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python's venv module is incomplete. On Debian or Ubuntu, install python3-venv.")
    install("--editable", target)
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
    if command == "test":
        prepare(".[quick]" if {"--quick", "--training"} & {*more} else ".[dev]")
        if "--training" in more:
            install_torch()
    else:
        prepare(".")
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
