import base64
import gzip
import hashlib
import io
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from hosting import Host, first_download
from liars_dice.site import assets, building, vendor
from liars_dice.site.pages import SINGLE_FILE


@pytest.fixture(scope="module")
def files():
    return assets.read_tree(building.cached_site(print))


def test_the_site_keeps_to_its_budget_of_bytes(files):
    needed = first_download()
    first_turn = [data for name, data in files.items() if any(f"/{n}." in name for n in needed)]
    assert len(first_turn) == len(needed)
    assert len(files["index.html"]) < 50_000
    first_turn.append(max((data for name, data in files.items() if "/words." in name), key=len))
    assert sum(map(len, first_turn)) + len(gzip.compress(files["index.html"])) <= 4_600_000
    assert len(files[SINGLE_FILE]) < 14_000_000


def test_the_notices_cover_what_is_linked_in_and_what_is_changed(files):
    text = files["licences.txt"].decode()
    linked = ("expat", "libffi", "libmpdec", "HACL*", "zstd", "hiwire", "bzip2", "zlib", "mimalloc")
    assert [name for name in (*linked, "Mersenne Twister") if f"\n{name}\n--" not in text] == []
    assert "https://github.com/pyodide/pyodide" in text
    assert re.search("Pyodide, PyScript.* are modified", text)
    for path in re.findall(r"(?:web|py)/[\w/]+\.\w+", text.partition("\n@pyscript/core")[0]):
        assert (assets.SOURCES / path).exists()


def test_each_icon_is_a_die_on_felt_that_any_mask_leaves_whole(files):
    for icon in json.loads(files["manifest.webmanifest"])["icons"]:
        image = Image.open(io.BytesIO(files[icon["src"]])).convert("RGB")
        assert "{}x{}".format(*image.size) == icon["sizes"]
        drawn = np.abs(np.array(image, int) - (0x14, 0x52, 0x3F)).max(axis=2) > 8
        from_centre = (np.argwhere(drawn) + 0.5) / image.width - 0.5
        assert drawn.mean() > 0.2 and np.hypot(*from_centre.T).max() < 0.4


def test_the_workflow_uses_no_action_that_needs_node_20():
    first_on_node_24 = {"checkout": 5, "upload-pages-artifact": 5, "deploy-pages": 5}
    workflow = (assets.SOURCES / ".github/workflows/pages.yml").read_text()
    used = dict(re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflow))
    assert len(used) == workflow.count("uses:")
    assert all(int(version) >= first_on_node_24[name] for name, version in used.items())


def test_the_cache_is_found_where_the_system_redirects_it(tmp_path, monkeypatch):
    """Microsoft Store Python makes the folder somewhere else, and says where only afterwards."""
    monkeypatch.setenv("LIARS_DICE_CACHE", str(tmp_path / "Local"))
    true_place = tmp_path / "Packages"
    monkeypatch.setattr(Path, "resolve", lambda path: true_place if path.exists() else path)
    assert vendor.cache_folder() == true_place


def test_no_wheel_that_ships_is_a_prerelease():
    pins = re.findall(r"==(\S+)", (assets.WEB / "wheels.txt").read_text("utf-8"))
    assert pins and all(re.fullmatch(r"[\d.]+", version) for version in pins)


def test_every_npm_package_is_pinned_by_hash_and_names_no_host():
    lock = (assets.WEB / "package-lock.json").read_text("utf-8")
    packages = json.loads(lock)["packages"]
    assert all(facts["integrity"].startswith("sha512-") for name, facts in packages.items() if name)
    assert "://" not in lock


@pytest.fixture
def web(tmp_path, monkeypatch):
    monkeypatch.setenv("LIARS_DICE_CACHE", str(tmp_path / "cache"))
    (tmp_path / "web").mkdir()
    return tmp_path / "web"


def test_a_wheel_with_the_wrong_hash_stops_the_build(tmp_path, monkeypatch):
    [real] = vendor.wheels(assets.WEB)
    (tmp_path / real.name).write_bytes(real.read_bytes() + b"tampered")
    shutil.copy(assets.WEB / "wheels.txt", tmp_path)
    monkeypatch.setenv("LIARS_DICE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(vendor.BuildError, match="does not match its pinned hash"):
        vendor.wheels(tmp_path)
    assert list((tmp_path / "cache").iterdir()) == []


def test_an_npm_package_with_the_wrong_hash_stops_the_build(web, tmp_path, monkeypatch):
    host = Host({"dice.tgz": gzip.compress(bytes(1024))})
    url = f"{host.url}dice.tgz"
    pin = "sha512-" + base64.b64encode(hashlib.sha512(b"something else").digest()).decode()
    top = {"dependencies": {"dice": url}}
    packages = {
        "": top,
        "node_modules/dice": {"version": "1.0.0", "resolved": url, "integrity": pin},
    }
    (web / "package.json").write_text(json.dumps(top))
    (web / "package-lock.json").write_text(json.dumps({"lockfileVersion": 3, "packages": packages}))
    monkeypatch.setenv("npm_config_registry", host.url)
    monkeypatch.setenv("npm_config_cache", str(tmp_path / "npm"))
    monkeypatch.setenv("npm_config_fetch_retries", "0")
    monkeypatch.setenv("npm_config_update_notifier", "false")
    try:
        with pytest.raises(vendor.BuildError, match="does not match its pinned hash"):
            vendor.node_packages(web)
    finally:
        host.stop()
