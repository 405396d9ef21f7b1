"""Makes the files that the loader unpacks: Python, its library, the wheels and the scripts."""

import gzip
import json
import shutil
import sys
import tempfile
from importlib import metadata
from pathlib import Path

from liars_dice.site import linking, parts, vendor

PACKAGE = Path(__file__).parents[1]
# A wheel carries the page's sources as data; a checkout has them at its top.
SOURCES = PACKAGE / "site/source" if (PACKAGE / "site/source").exists() else PACKAGE.parents[1]
WEB = SOURCES / "web"
COMPILER = (
    WEB / "tools/compile.mjs",
    PACKAGE / "site/bytecode.py",
    PACKAGE / "site/lazy_imports.py",
)
TERMINAL_ONLY = (
    "files.py",
    "site/",
    "cli/",
    "envs/",
    "training/",
    "solver/",
    "analysis/bookmaker.py",
    "arena/entrants.py",
    "arena/match.py",
    "arena/pool.py",
)
# Larger than the code, and only the worker reads them, so they travel beside the wheel.
BESIDE = ("bots/expert/book.zip", "bots/expert/weights.npz")

Files = dict[str, bytes]


def squeeze(data: bytes) -> bytes:
    packed = gzip.compress(data, 9, mtime=0)
    # The tenth byte names the operating system, and Python versions disagree on it.
    return packed[:9] + b"\xff" + packed[10:]


def read_tree(root: Path) -> Files:
    paths = (p for p in sorted(root.rglob("*")) if p.is_file())
    named = ((p.relative_to(root), p) for p in paths)
    return {
        name.as_posix(): path.read_bytes()
        for name, path in named
        if not any(part[0] == "." or part in ("__pycache__", "node_modules") for part in name.parts)
    }


def write_tree(root: Path, files: Files) -> None:
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)


def game_files() -> Files:
    """The installed package, less what only a terminal uses."""
    return {
        f"liars_dice/{name}": data
        for name, data in read_tree(PACKAGE).items()
        if not name.startswith((*TERMINAL_ONLY, *BESIDE)) and not name.endswith((".po", ".pot"))
    }


def _compile(task: str, inputs: Files, node: Path) -> Files:
    """Run one task of bytecode.py, once for each set of inputs, and gzip what it makes."""

    def make(folder: Path) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            work = Path(scratch)
            write_tree(work, inputs)
            for script in COMPILER[1:]:
                shutil.copy(script, work)
            (work / "out").mkdir()
            command = (vendor.program("node"), COMPILER[0], work, task)
            vendor.run("compiling Python for the browser", *command, cwd=node)
            write_tree(folder, {n: squeeze(data) for n, data in read_tree(work / "out").items()})

    key = [node.name.encode(), *(path.read_bytes() for path in COMPILER)]
    key += [*map(str.encode, inputs), *inputs.values()]
    return read_tree(vendor.cached(task, key, make))


def _standard_imports(files: Files) -> list[str]:
    sources = (data for name, data in files.items() if name.endswith(".py"))
    needed = {name for source in sources for name in parts.imports(source, in_functions=True)}
    standard = (name for name in needed if name.split(".")[0] in sys.stdlib_module_names)
    return sorted(standard)


def runtime(node: Path, wheels: list[Path]) -> Files:
    """The trimmed standard library and the worker's wheels, gzipped."""
    files = game_files()
    standard = [_standard_imports(parts.divide(files)[0]), _standard_imports(files)]
    inputs = {wheel.name: wheel.read_bytes() for wheel in wheels}
    inputs["imports.json"] = json.dumps(standard).encode()
    return _compile("runtime", inputs, node)


def interpreter(node: Path, wheels: list[Path], script: bytes) -> Files:
    """Pyodide's WebAssembly, fitted to the `script` that loads it and to `wheels`, gzipped."""

    def make(folder: Path) -> None:
        whole = (node / "node_modules/pyodide/pyodide.asm.wasm").read_bytes()
        wasm = linking.without_unused_exports(whole, script, linking.extensions(wheels))
        write_tree(folder, {"python.wasm": squeeze(wasm)})

    key = [node.name.encode(), script, *map(Path.read_bytes, [*wheels, Path(linking.__file__)])]
    return read_tree(vendor.cached("pyodide", key, make))


def _wheel(name: str, files: Files, node: Path) -> Files:
    version = metadata.version("liars-dice")
    info = f"{name}-{version}.dist-info"
    heading = {
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    return _compile("game", files | {n: text.encode() for n, text in heading.items()}, node)


def game_wheels(node: Path) -> Files:
    """The package in two wheels that install into one folder, and the expert's own files."""
    first, later = parts.divide(game_files())
    wheels = _wheel("liars_dice", first, node) | _wheel("later", later, node)
    return wheels | {Path(name).name: squeeze((PACKAGE / name).read_bytes()) for name in BESIDE}


def bundles(node: Path) -> Files:
    """The scripts and the style sheet, minified, and the list of npm packages in them."""
    with tempfile.TemporaryDirectory() as out:
        command = (vendor.program("node"), WEB / "tools/bundle.mjs", WEB, out)
        vendor.run("bundling the scripts", *command, cwd=node)
        return read_tree(Path(out))
