"""Puts a built site in a user's folder, replacing only the files that an earlier build wrote."""

import contextlib
import gzip
import json
import os
import re
from pathlib import Path

from liars_dice.files import check_writable, digest, digest_of, write_whole
from liars_dice.site.assets import Files
from liars_dice.site.vendor import fingerprint

RECORD = ".liars-dice-files"
"""Has a line for each file that a build wrote: its SHA-256, two spaces, and its path."""

Written = set[tuple[str, str]]
"""Each file's path within the folder, and the digest of what was written there."""


def check_folder(folder: Path) -> None:
    """Hidden files, such as .git, do not count against an empty folder."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(f"{folder} is a file. Name a folder for the site.")
    if any(folder.glob("[!.]*")) and not _written(folder):
        raise ValueError(f"{folder} holds other files. Name a new or empty folder.")
    check_writable(folder)


def write_site(folder: Path, files: Files) -> None:
    before = _written(folder)
    after = {(name, digest(data)) for name, data in files.items()}
    known = before | after
    ours = {name for name, written in known if digest_of(folder / name) == written}
    for name in sorted(files.keys() - ours):
        if os.path.lexists(folder / name):
            raise ValueError(
                f"{folder / name} is not as a build left it, and this one would overwrite it. "
                "Move it away, or name another folder."
            )
    # Both builds are on record meanwhile, so that the next one can finish an interrupted job.
    _record(folder, known)
    # Assets go first, so that the page never names one that is not there yet.
    for name in sorted(files, key=lambda name: (not name.startswith("assets/"), name)):
        write_whole(folder / name, files[name])
    for name in ours - files.keys():
        (folder / name).unlink()
    _record(folder, after)


def _record(folder: Path, written: Written) -> None:
    lines = (f"{known}  {name}\n" for name, known in sorted(written))
    write_whole(folder / RECORD, "".join(lines).encode())


def _written(folder: Path) -> Written:
    record = folder / RECORD
    if not record.exists():
        with contextlib.suppress(OSError, ValueError, LookupError):
            return {(name, digest(data)) for name, data in _unrecorded_build(folder).items()}
        return set()
    lines = re.findall(r"^(\w{64})  (.+)$", record.read_text("utf-8", "replace"), re.MULTILINE)
    if not lines:
        raise ValueError(f"{record} is damaged. Name a new or empty folder.")
    return {(name, known) for known, name in lines}


def _unrecorded_build(folder: Path) -> Files:
    """Version 1.0 left no record, but its sw.js lists the offline files and fingerprints them.

    The other two files are known by the copies of them that are among the assets.
    """
    worker = (folder / "sw.js").read_bytes()
    heading, _, script = worker.partition(b"}};")
    release = json.loads(heading.removeprefix(b"var liarsRelease=") + b"}}")
    files = {name: (folder / name).read_bytes() for name in release["files"]}
    if fingerprint([*files.values(), script]) != release["name"]:
        return {}
    assets = {name.rsplit(".", 2)[0]: data for name, data in files.items()}
    files["sw.js"] = worker
    files["licences.txt"] = gzip.decompress(assets["assets/licences.txt"])
    if (path := folder / "liars-dice.html").is_file():
        single = path.read_bytes()
        embedded = rb'(<script type="text/plain" id="asset-[^<]+</script>\n)+'
        shell = gzip.decompress(assets["assets/shell.html"])
        if re.sub(embedded, b"<!-- assets -->", single) == shell:
            files[path.name] = single
    return files
