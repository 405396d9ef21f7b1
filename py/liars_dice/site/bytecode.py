"""Compiles what ships to bytecode. The build runs this file inside Pyodide, under Node.

Task "game" makes one of our wheels. Task "runtime" trims the standard library to what the first
turn imports and what the rest does, and slims the worker's wheels.
"""

import base64
import dataclasses
import dis
import hashlib
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.machinery import FrozenImporter
from pathlib import Path
from types import CodeType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from liars_dice.site.lazy_imports import SITECUSTOMIZE, with_lazy_imports
else:
    # The package is not installed in the Pyodide that compiles it.
    from lazy_imports import SITECUSTOMIZE, with_lazy_imports

BUILD = Path("/build")
Files = dict[str, bytes]

# Imported by name as Python, Pyodide and PyScript start, where no import statement shows them.
AT_START = {
    *("sitecustomize", "encodings.aliases", "encodings.utf_8", "traceback", "importlib"),
    *("_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind"),
    *("pyodide.code", "pyodide.ffi", "pyscript"),
    *(f"encodings.{codec}" for codec in ("ascii", "latin_1", "utf_8_sig", "utf_16", "utf_32")),
    *(f"encodings.utf_{bits}_{order}" for bits in (16, 32) for order in ("be", "le")),
}
BY_NAME_LATER = {
    *("asyncio", "pyodide._package_loader"),
    # For players' own bots.
    *("bisect", "copy", "csv", "decimal", "heapq", "pprint", "statistics", "string"),
    *(
        f"encodings.{codec}"
        for codec in ("cp437", "cp1252", "raw_unicode_escape", "unicode_escape")
    ),
}
# Reached only from self-tests, debuggers, terminals and sockets, which a page does not have.
NEVER = {
    *("_pyrepl", "_pydecimal", "_pydatetime", "_pyio", "argparse", "code", "difflib", "doctest"),
    *("ftplib", "getopt", "getpass", "multiprocessing", "netrc", "optparse", "pdb", "plistlib"),
    *("py_compile", "pydoc", "rlcompleter", "statistics", "tracemalloc", "unittest", "webbrowser"),
    *("concurrent.futures.process", "concurrent.futures.interpreter", "concurrent.interpreters"),
    *("asyncio.windows_events", "_py_abc", "encodings._win_cp_codecs"),
    # The interpreter has these under other names.
    *("importlib._bootstrap", "importlib._bootstrap_external"),
}
# Python tries these as it starts, and does without them sooner.
OPTIONAL = {"bz2", "lzma", "compression.zstd"}
# The library imports these inside functions that the first turn never calls.
LATER = {
    *("_strptime", "asyncio", "calendar", "email", "gzip", "html.entities", "http"),
    *("importlib.metadata", "importlib.readers", "importlib.resources", "locale", "logging"),
    *("pathlib", "pickle", "pprint", "pyodide.http", "pyscript.web", "shutil", "subprocess"),
    *("tarfile", "tempfile", "threading", "urllib.request", "zipfile"),
}
NOT_NEEDED_IN_NUMPY = {"tests", "f2py", "testing", "_pyinstaller", "include", "_examples"}


@cache
def compiled(name: str, source: bytes) -> CodeType:
    # Level 2 drops docstrings, which are a third of the bytes.
    return compile(with_lazy_imports(name, source), name, "exec", dont_inherit=True, optimize=2)


def as_bytecode(files: Files) -> Files:
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    return dict(
        (f"{name}c", header + marshal.dumps(compiled(name, data)))
        if name.endswith(".py")
        else (name, data)
        for name, data in sorted(files.items())
    )


def read_zip(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def read_folder(name: str) -> Files:
    paths = (path for path in (BUILD / name).rglob("*") if path.is_file())
    return {path.relative_to(BUILD).as_posix(): path.read_bytes() for path in paths}


def write_zip(name: str, files: Files) -> None:
    """Stored, not deflated: the build gzips each asset whole, and the browser unpacks that."""
    with zipfile.ZipFile(BUILD / "out" / name, "w") as archive:
        for path, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), data)


def write_wheel(name: str, files: Files) -> None:
    files = as_bytecode(files)
    record = next(path for path in files if path.endswith(".dist-info/WHEEL"))[:-5] + "RECORD"
    files.pop(record, None)
    lines = []
    for path, data in files.items():
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")
        lines.append(f"{path},sha256={digest},{len(data)}\n")
    write_zip(name, {**files, record: "".join([*lines, f"{record},,\n"]).encode()})


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imports(code: CodeType, package: str, *, in_functions: bool) -> Iterator[str]:
    """Every name that the code may import."""
    constants: list[object] = [0, None]
    # Few functions import anything, and disassembling them all would be slow.
    any_import = dis.opmap["IMPORT_NAME"] in code.co_code[::2]
    for instruction in dis.get_instructions(code) if any_import else ():
        if instruction.opname in ("LOAD_CONST", "LOAD_SMALL_INT"):
            constants.append(instruction.argval)
        elif instruction.opname == "IMPORT_NAME":
            level, names = constants[-2:]
            assert isinstance(level, int)
            module = importlib.util.resolve_name("." * level + instruction.argval, package)
            yield module
            if isinstance(names, tuple):
                yield from (f"{module}.{name}" for name in names)
    for constant in code.co_consts:
        if in_functions and isinstance(constant, CodeType):
            yield from imports(constant, package, in_functions=True)


@cache
def imports_of(path: str, source: bytes, *, in_functions: bool) -> frozenset[str]:
    package = path.rpartition("/")[0].replace("/", ".")
    return frozenset(imports(compiled(path, source), package, in_functions=in_functions))


def with_parents(name: str) -> list[str]:
    parts = name.split(".")
    return [".".join(parts[:end]) for end in range(1, len(parts) + 1)]


def closure(library: Files, roots: Iterable[str], never: set[str], later: set[str]) -> set[str]:
    """The files that `roots` may import. One in `later` counts only if importing them runs it."""
    paths = {module_name(path): path for path in library if path.endswith(".py")}
    found: set[str] = set()
    queue = list(roots)
    while queue:
        for module in with_parents(queue.pop()):
            if module in never:
                break
            if (path := paths.get(module)) and path not in found:
                found.add(path)
                queue += imports_of(path, library[path], in_functions=False)
                anywhere = imports_of(path, library[path], in_functions=True)
                queue += (name for name in anywhere if later.isdisjoint(with_parents(name)))
    # The interpreter has its own copies of these.
    return {path for path in found if not FrozenImporter.find_spec(module_name(path))}


def build_runtime() -> None:
    library = read_zip(Path(next(path for path in sys.path if path.endswith(".zip"))))
    library |= read_folder("pyscript") | {"sitecustomize.py": SITECUSTOMIZE}
    ours_first, ours = map(set, json.loads((BUILD / "imports.json").read_text()))
    # hashlib imports logging to report a missing algorithm, and none is missing.
    left_out = OPTIONAL | (NEVER | {"logging"}) - ours_first
    first = closure(library, AT_START | ours_first, left_out, LATER)

    sysconfig = {module_name(path) for path in library if path.startswith("_sysconfigdata")}
    roots = AT_START | BY_NAME_LATER | sysconfig | ours
    for wheel in sorted(BUILD.glob("*.whl")):
        files = {
            path: data
            for path, data in read_zip(wheel).items()
            if not NOT_NEEDED_IN_NUMPY.intersection(path.split("/"))
            and not path.endswith((".pyi", ".pxd", ".a", "conftest.py"))
        }
        write_wheel(wheel.name, files)
        for path, data in files.items():
            if path.endswith(".py"):
                roots |= imports_of(path, data, in_functions=True)
    whole = closure(library, roots, OPTIONAL | NEVER - ours - BY_NAME_LATER, set())

    for name, paths in (("stdlib.zip", first), ("stdlib-later.zip", whole - first)):
        write_zip(name, as_bytecode({path: library[path] for path in paths}))


def dataclass_methods() -> dict[str, CodeType]:
    """What `dataclasses` compiles as the engine is imported, by its source."""
    methods: dict[str, CodeType] = {}

    def note(source: str, *scopes: dict[str, object]) -> None:
        methods[source] = compile(source, "<string>", "exec")
        exec(methods[source], *scopes)

    vars(dataclasses)["exec"] = note
    importlib.import_module("liars_dice")
    return methods


def build_game() -> None:
    info = next(BUILD.glob("*.dist-info")).name
    files = read_folder("liars_dice") | read_folder(info)
    if (top := "liars_dice/__init__.py") in files:
        # On the first line, so that a traceback's line numbers stay true.
        methods = f"__import__('marshal').loads({marshal.dumps(dataclass_methods())!r})"
        files[top] = f"__import__('dataclasses')._COMPILED = {methods}; ".encode() + files[top]
    write_wheel(f"{info.removesuffix('.dist-info')}-py3-none-any.whl", files)


if __name__ == "__main__":
    {"game": build_game, "runtime": build_runtime}[globals()["TASK"]]()
