import os
import re
import subprocess
import sys
import venv
from pathlib import Path

import babel
import platformdirs
import pytest
import tabulate

from liars_dice.site.assets import SOURCES, read_tree
from liars_dice.site.vendor import cache_folder
from player import Player


@pytest.mark.release
def test_the_wheel_plays_from_a_fresh_environment_and_builds_the_same_bytes(
    page, site_files, tmp_path
):
    pip = ("-m", "pip", "--quiet")
    wheel = (
        *pip,
        "wheel",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
        "-w",
        tmp_path,
        SOURCES,
    )
    subprocess.run([sys.executable, *wheel], check=True)
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = (*pip, "install", "--no-deps", "--no-index", *tmp_path.glob("*.whl"))
    subprocess.run([scripts / "python", *install], check=True)
    command = scripts / "liars-dice"
    # The dependencies that these commands need, lent so that nothing is fetched.
    (packages,) = (tmp_path / "env").rglob("site-packages")
    for lent in babel, platformdirs, tabulate:
        (packages / lent.__name__).symlink_to(Path(lent.__file__).parent, target_is_directory=True)

    no_node = {
        "cwd": tmp_path,
        "env": os.environ | {"PATH": ""},
        "capture_output": True,
        "text": True,
    }
    assert "aces wild" in subprocess.run([command, "odds", "--dice", "3"], **no_node).stdout
    assert "needs Node 20" in subprocess.run([command, "build", "out"], **no_node).stderr

    # Only the downloads are shared with the checkout's build; everything is compiled afresh.
    cache = tmp_path / "cache"
    cache.mkdir()
    for fetched in (*cache_folder().glob("node-*"), *cache_folder().glob("wheels-*")):
        (cache / fetched.name).symlink_to(fetched, target_is_directory=True)
    options = {"cwd": tmp_path, "env": os.environ | {"LIARS_DICE_CACHE": str(cache)}, "text": True}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    for first_time in (True, False):
        with subprocess.Popen(
            [command, "play", "--no-open", "--port", "0"], **options, **pipes
        ) as play:
            try:
                address = re.search(r"http\S+", play.stdout.readline())[0]
                assert Player(page, address).sit("pace=instant&dice=1").finish().wait("over")
            finally:
                play.terminate()
            assert ("1/5 Fetching" in play.stderr.read()) == first_time
    subprocess.run([command, "build", "out"], check=True, **options, **pipes)
    built = read_tree(tmp_path / "out")
    assert [name for name in site_files if built.get(name) != site_files[name]] == []
