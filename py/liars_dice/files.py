"""Writing to a user's folder, for the commands. The page never imports this."""

import hashlib
import os
import tempfile
from pathlib import Path


def digest(data: bytes) -> str:
    """What a command keeps of a file that it wrote, to know later that the file is its own."""
    return hashlib.sha256(data).hexdigest()


def digest_of(path: Path) -> str | None:
    """None if there is no such file."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def scratch_in(folder: Path) -> "tempfile.TemporaryDirectory[str]":
    """Makes `folder` if need be. A refusal names it, and not the scratch folder."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return tempfile.TemporaryDirectory(prefix=".liars-dice-", dir=folder)
    except OSError as error:
        raise ValueError(f"Cannot write to the folder {folder}: {error.strerror}.") from None


def check_writable(folder: Path) -> None:
    """For before long work, so that a refusal does not come at its end."""
    scratch_in(folder).cleanup()


def write_whole(path: Path, data: bytes) -> None:
    """If this is interrupted, the file is as it was."""
    with scratch_in(path.parent) as scratch:
        draft = Path(scratch, path.name)
        try:
            draft.write_bytes(data)
            os.replace(draft, path)
        except OSError as error:
            raise OSError(f"Cannot write {path}: {error.strerror}.") from None
