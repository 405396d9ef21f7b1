"""A build, its cache and build.py remove or overwrite no file that they did not write."""

import errno
import gzip
import json
import os
import runpy
import shutil
from pathlib import Path

import pytest

from liars_dice.cli import main
from liars_dice.site import building, vendor
from liars_dice.site.assets import read_tree, write_tree

OLD = {"assets/a.1.bin": b"1", "index.html": b"a.1", "liars-dice.html": b"1", "sw.js": b"1"}
NEW = {"assets/a.2.bin": b"2", "index.html": b"a.2", "liars-dice.html": b"2", "sw.js": b"2"}


def version_1_site():
    """Laid out as version 1.0 wrote it, with no record of its files."""
    offline = {
        "assets/licences.txt.0123456789ab.bin": gzip.compress(b"MIT", mtime=0),
        "assets/shell.html.ba9876543210.bin": gzip.compress(b"<p><!-- assets --></p>", mtime=0),
        "index.html": b"<p>",
    }
    script = b"(()=>{f({a:{}});g={a:{}};})();\n"
    release = {
        "name": vendor.fingerprint([*offline.values(), script]),
        "files": dict.fromkeys(offline, "sha256-"),
    }
    asset = b'<script type="text/plain" id="asset-licences.txt">AA==</script>\n'
    return offline | {
        "sw.js": f"var liarsRelease={json.dumps(release)};".encode() + script,
        "licences.txt": b"MIT",
        "liars-dice.html": b"<p>" + asset * 2 + b"</p>",
    }


@pytest.fixture
def build(monkeypatch):
    def run(folder, files):
        monkeypatch.setattr(building, "make_site", lambda report: files)
        return main(["build", str(folder)])

    return run


@pytest.fixture(params=["today", "version 1.0"])
def built(request, build, tmp_path):
    if request.param == "today":
        build(tmp_path, OLD)
    else:
        write_tree(tmp_path, version_1_site())
    return tmp_path


def test_a_persons_own_site_is_left_alone(build, tmp_path, capsys):
    theirs = {"index.html": b"mine", "assets/photo.jpg": b"me", "liars-dice.html": b"2"}
    write_tree(tmp_path, theirs)
    assert (build(tmp_path, NEW), read_tree(tmp_path)) == (2, theirs)
    assert "holds other files" in capsys.readouterr().err


def test_a_rebuild_replaces_its_own_files_and_keeps_those_added(build, built):
    added = {"assets/photo.jpg": b"me", "assets/b.0123456789ab.bin": b"mine", "CNAME": b"x"}
    write_tree(built, added)
    assert (build(built, NEW), read_tree(built)) == (0, NEW | added)


@pytest.mark.parametrize("name", ["index.html", "sw.js", "liars-dice.html"])
def test_a_rebuild_stops_at_a_file_that_was_edited(build, built, name):
    (built / name).write_bytes((built / name).read_bytes() + b"// mine")
    before = read_tree(built)
    assert (build(built, NEW), read_tree(built)) == (2, before)


def test_an_edited_file_is_kept_when_the_site_no_longer_has_it(build, tmp_path):
    build(tmp_path, OLD)
    edited = {"assets/a.1.bin": b"mine"}
    write_tree(tmp_path, edited)
    assert (build(tmp_path, NEW), read_tree(tmp_path)) == (0, NEW | edited)


def test_the_current_folder_stays_under_the_shell(build, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for files in OLD, NEW:
        assert (build(".", files), read_tree(Path())) == (0, files)


@pytest.mark.parametrize("moment", range(len(NEW) + 2))
def test_an_interrupted_build_leaves_a_page_that_loads_and_can_be_built_over(
    build, tmp_path, monkeypatch, moment
):
    build(tmp_path, OLD)
    real, calls = os.replace, iter(range(99))

    def replace(*paths):
        if next(calls) == moment:
            raise KeyboardInterrupt
        real(*paths)

    monkeypatch.setattr(os, "replace", replace)
    assert build(tmp_path, NEW) == 130
    left = read_tree(tmp_path)
    assert f"assets/{left['index.html'].decode()}.bin" in left
    third = dict.fromkeys(["index.html", "liars-dice.html", "sw.js"], b"3")
    assert (build(tmp_path, third), read_tree(tmp_path)) == (0, third)


@pytest.mark.parametrize("command", ["build {}", "arena --save {}", "train {}/net.npz"])
def test_a_read_only_folder_is_named_before_the_work(command, tmp_path, monkeypatch, capsys):
    real = os.mkdir

    # Permissions do not stop root, who runs the tests in CI.
    def mkdir(path, *more):
        if Path(path).parent == tmp_path:
            raise PermissionError(errno.EACCES, "Permission denied", path)
        real(path, *more)

    monkeypatch.setattr(os, "mkdir", mkdir)
    assert main([word.format(tmp_path) for word in command.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith(f"Cannot write to the folder {tmp_path}: Permission denied.")


def test_the_cache_prunes_only_what_it_made(tmp_path, monkeypatch):
    def fill(number):
        folder = vendor.cached("site", [bytes(number)], lambda new: write_tree(new, OLD))
        os.utime(folder / vendor.CONTENTS, (number, number))
        return folder

    monkeypatch.setenv("LIARS_DICE_CACHE", str(tmp_path))
    theirs = {"site-photos/me.jpg": b"me", "site-202601011200/notes.txt": b"mine"}
    write_tree(tmp_path, theirs)
    added_to, renamed = fill(0), fill(1).rename(tmp_path / "site-kept")
    write_tree(added_to, {"assets/photo.jpg": b"me"})
    made = [fill(number) for number in range(2, 4 + vendor.KEPT_VERSIONS)]
    assert [folder for folder in made if folder.exists()] == made[2:]
    assert theirs.items() <= read_tree(tmp_path).items()
    assert (added_to / "assets/photo.jpg").exists() and renamed.exists()


def test_build_py_installs_nothing_into_a_venv_of_the_users_own(tmp_path, monkeypatch):
    def environment():
        script = runpy.run_path(shutil.copy(Path(__file__).parents[2] / "build.py", tmp_path))
        script["prepare"].__globals__["install"] = lambda *_: None
        script["prepare"](".")
        return script["ENVIRONMENT"].name

    monkeypatch.setattr("venv.create", lambda *_, **__: None)
    (tmp_path / "pyproject.toml").touch()
    assert [environment(), environment()] == [".venv", ".venv"]
    shutil.rmtree(tmp_path / ".venv")
    write_tree(tmp_path, {".venv/pyvenv.cfg": b"mine"})
    assert environment() == ".venv-liars-dice"
