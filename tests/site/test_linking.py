"""The trimmed WebAssembly, as Node's own reader sees it."""

import gzip
import json

import pytest

from liars_dice.site import assets, linking, vendor
from liars_dice.site.building import cached_site

READ = """console.log(JSON.stringify(process.argv.slice(1).map((path) => {
  const module = new WebAssembly.Module(require("fs").readFileSync(path));
  const { imports, exports } = WebAssembly.Module;
  return [imports(module), exports(module)].map((side) => side.map(({ name }) => name));
})))"""


@pytest.fixture(scope="module")
def published():
    return (vendor.node_packages(assets.WEB) / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()


def names(folder, *modules):
    """The imports and the exports of each."""
    assets.write_tree(folder, files := {f"{n}.wasm": data for n, data in enumerate(modules)})
    said = vendor.run("reading", vendor.program("node"), "-e", READ, *files, cwd=folder)
    return [(set(imports), set(exports)) for imports, exports in json.loads(said)]


def test_what_ships_still_offers_all_that_numpy_and_python_itself_import(published, tmp_path):
    shipped = gzip.decompress(next(cached_site(print).glob("assets/python.wasm.*")).read_bytes())
    numpy = linking.extensions(vendor.wheels(assets.WEB))
    (own, offered), (_, kept), *extensions = names(tmp_path, published, shipped, *numpy)
    wanted = own.union(*(imports for imports, _ in extensions)) & offered
    assert {"PyFloat_FromDouble", "cos"} <= wanted <= kept
    assert len(kept) < len(offered) / 5


def test_a_script_keeps_an_export_only_by_its_whole_name(published, tmp_path):
    script = b'exports["PyList_Append"](exports.PyList_SetItemLater)'
    [(_, kept)] = names(tmp_path, linking.without_unused_exports(published, script, []))
    assert {name for name in kept if name.startswith("PyList_")} == {"PyList_Append"}
