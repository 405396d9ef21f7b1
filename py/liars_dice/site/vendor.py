"""Fetches the third-party files, each pinned by hash, into the user's cache."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

from liars_dice.files import scratch_in

KEPT_VERSIONS = 4
CONTENTS = ".liars-dice-contents"
"""Lists what was put in a cached folder, since the cache may be among the user's own files."""
WASM_WHEELS = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")


class BuildError(OSError):
    """The site cannot be built; the message says why."""


def cache_folder() -> Path:
    default = user_cache_path("liars-dice", appauthor=False, opinion=False)
    folder = Path(os.environ.get("LIARS_DICE_CACHE") or default)
    folder.mkdir(parents=True, exist_ok=True)
    # Microsoft Store Python redirects a folder as it makes it, and npm needs the true path.
    return folder.resolve()


def fingerprint(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(p).digest() for p in parts)).hexdigest()[:12]


def cached(name: str, key: Iterable[bytes], make: Callable[[Path], None]) -> Path:
    """A folder that `make` fills once for each key. It appears whole or not at all."""
    folder = cache_folder() / f"{name}-{fingerprint(key)}"
    if not folder.exists():
        with scratch_in(folder.parent) as scratch:
            draft = Path(scratch, name)
            draft.mkdir()
            make(draft)
            (draft / CONTENTS).write_text("\n".join(_contents(draft)), "utf-8")
            if not folder.exists():
                draft.rename(folder)
        _prune(name)
    return folder


def _contents(folder: Path) -> set[str]:
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*")} - {CONTENTS}


def _prune(name: str) -> None:
    """Removes the oldest versions, but none that was renamed or has had a file added."""
    listings = cache_folder().glob(f"{name}-{'[0-9a-f]' * 12}/{CONTENTS}")
    for listing in sorted(listings, key=lambda path: path.stat().st_mtime)[:-KEPT_VERSIONS]:
        if _contents(listing.parent) <= set(listing.read_text("utf-8").split("\n")):
            shutil.rmtree(listing.parent, ignore_errors=True)


def program(name: str) -> str:
    if path := shutil.which(name):
        return path
    raise BuildError(f"Building the page needs Node 20 or newer, and {name} is not on the PATH.")


def run(doing: str, *command: str | Path, cwd: Path) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode == 0:
        return done.stdout
    output = (done.stderr or done.stdout).strip()
    if "EINTEGRITY" in output or "DO NOT MATCH THE HASHES" in output:
        doing += ": a download does not match its pinned hash, so it was not used"
    raise BuildError(f"Failed while {doing}.\n{output[-1500:]}")


def node_packages(web: Path) -> Path:
    """The folder that holds node_modules."""
    version = run("asking Node its version", program("node"), "--version", cwd=web).strip()
    if int(version.lstrip("v").split(".")[0]) < 20:
        raise BuildError(f"Building the page needs Node 20 or newer; this is {version}.")

    def install(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(web / name, folder)
        npm = (program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund")
        run("fetching Pyodide and PyScript", *npm, cwd=folder)

    return cached("node", [(web / "package-lock.json").read_bytes()], install)


def wheels(web: Path) -> list[Path]:
    pins = web / "wheels.txt"

    def download(folder: Path) -> None:
        pip = (sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:")
        options = (*WASM_WHEELS, "--require-hashes", "-r", pins, "-d", folder)
        run("fetching numpy", *pip, *options, cwd=folder)

    found = sorted(cached("wheels", [pins.read_bytes()], download).glob("*.whl"))
    allowed = re.findall(r"sha256:(\w+)", pins.read_text())
    for wheel in found:
        if hashlib.sha256(wheel.read_bytes()).hexdigest() not in allowed:
            raise BuildError(
                f"{wheel.name} does not match its pinned hash. Delete {wheel.parent} and try again."
            )
    return found
