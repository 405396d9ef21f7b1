"""Edits the library so that starting does only what starting needs. Runs inside Pyodide.

No behaviour is removed but the text of generated docstrings. Work only moves: to its first use, or
into the build. The build stops if an edit no longer fits its file.
"""

import ast
import copy

SITECUSTOMIZE = b"""
import gc, os, sys, zipimport

# Starting makes no garbage worth collecting. The page and the worker turn this back on.
gc.disable()

# Pyodide's C code imports asyncio as it starts, and then only holds on to it.
def _from_asyncio(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return getattr(__import__("asyncio"), name)
sys.modules["asyncio"] = type(sys)("asyncio")
sys.modules["asyncio"].__getattr__ = _from_asyncio

# zipimport loads each module twice, once only to learn its file's name, and reopens the archive
# each time. Our archives hold no sources, and are stored, with no extra fields.
def _filename(importer, name):
    path = f"{importer.archive}/{importer.prefix}{name.rpartition('.')[2]}"
    return f"{path}/__init__.pyc" if importer.is_package(name) else f"{path}.pyc"
opened = {}
def _data(archive, entry):
    path, _, size, _, offset, *_ = entry
    if archive not in opened:
        opened[archive] = os.open(archive, os.O_RDONLY)
    return os.pread(opened[archive], size, offset + 30 + len(path[len(archive) + 1 :].encode()))
zipimport.zipimporter.get_filename, zipimport._get_data = _filename, _data
"""

# A named tuple's constructor differs from another of its length only in its names.
_CONSTRUCTORS = ", ".join(
    "lambda _cls, {0}: _tuple_new(_cls, ({0}))".format("".join(f"_{i}, " for i in range(length)))
    for length in range(24)
)
_NAMED_CONSTRUCTOR = f"""_CONSTRUCTORS = [{_CONSTRUCTORS}]
def _constructor(names, code, namespace):
    if len(names) >= len(_CONSTRUCTORS):
        return eval(code, namespace)
    model = _CONSTRUCTORS[len(names)]
    return type(model)(model.__code__.replace(co_varnames=('_cls', *names)), namespace)
"""
_UNCOMPILED = """class _Uncompiled:
    def __init__(self, *pattern):
        self._pattern = pattern
    def __getattr__(self, method):
        return lambda *given, **named: getattr(compile(*self._pattern), method)(*given, **named)
"""
_START_LOOP = "_initialize_event_loop()\n"
_REPLACED = {
    # The event loop is set up when asyncio is really imported.
    "pyodide/__init__.py": [
        ("from . import _state", "import sys; del sys.modules['asyncio']"),
        ("from .webloop import _initialize_event_loop", ""),
        (f"{_START_LOOP}del _initialize_event_loop", ""),
    ],
    "pyodide/webloop.py": [("\n__all__ = ", f"\n{_START_LOOP}__all__ = ")],
    "asyncio/__init__.py": [('{name!r}")\n', '{name!r}")\nimport pyodide.webloop\n')],
    "collections/__init__.py": [
        ("\ndef namedtuple(", f"\n{_NAMED_CONSTRUCTOR}def namedtuple("),
        ("__new__ = eval(code, ", "__new__ = _constructor(field_names, code, "),
    ],
    "re/__init__.py": [("\ndef purge(", f"\n{_UNCOMPILED}def purge(")],
    "dataclasses.py": [
        # The game's wheel fills this with the methods that its classes will ask for.
        ("\nclass _FuncBuilder:", "\n_COMPILED = {}\nclass _FuncBuilder:"),
        ("exec(txt, ", "exec(_COMPILED.get(txt, txt), "),
        # Docstrings do not ship. This and the next would work out a signature for each of them.
        ("if not getattr(cls, '__doc__'):", "if False:"),
    ],
    "_pyodide/docstring.py": [("    from inspect import _empty, signature", "    return ''")],
    "_pyodide/_base.py": [
        (
            "and should_quiet(source)",
            "and (source.rstrip()[-1:] == ';' or '#' in source) and should_quiet(source)",
        )
    ],
}
# These compile regular expressions as they are imported, and starting uses none of them.
_IDLE_PATTERNS = {"dataclasses.py", "fractions.py", "textwrap.py"}
# Names that a file imports at its top, and will import in the functions that use them.
_DEFERRED = {
    "_pyodide/_base.py": {"tokenize"},
    "inspect.py": {"tokenize"},
    "html/__init__.py": {"_html5"},
    "pyscript/display.py": {"base64"},
    "pyscript/events.py": {"asyncio"},
    "secrets.py": {"base64"},
    "traceback.py": {"_colorize", "codeop", "tokenize"},
}


def _defer(path: str, tree: ast.Module, names: set[str]) -> None:
    moved: dict[str, ast.stmt] = {}
    for statement in [*tree.body]:
        if isinstance(statement, ast.Import | ast.ImportFrom):
            for alias in [a for a in statement.names if (a.asname or a.name) in names]:
                statement.names.remove(alias)
                alone = copy.copy(statement)
                alone.names = [alias]
                moved[alias.asname or alias.name] = alone
            if not statement.names:
                tree.body.remove(statement)
    if missing := names - set(moved):
        raise ValueError(f"{path} no longer imports {', '.join(sorted(missing))}.")

    def visit(node: ast.AST) -> None:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            used = {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
            documented = ast.get_docstring(node) is not None
            node.body[documented:documented] = [moved[name] for name in sorted(used & names)]
        elif isinstance(node, ast.Name) and node.id in names:
            raise ValueError(f"{path} now uses {node.id} as it is imported.")
        else:
            for child in ast.iter_child_nodes(node):
                visit(child)

    visit(tree)


def with_lazy_imports(path: str, source: bytes) -> ast.Module | bytes:
    for old, new in _REPLACED.get(path, []):
        if source.count(old.encode()) != 1:
            raise ValueError(f"{path} no longer fits its edit: {old}")
        source = source.replace(old.encode(), new.encode())
    if path in _IDLE_PATTERNS:
        if b" = re.compile(" not in source:
            raise ValueError(f"{path} no longer compiles a regular expression.")
        source = source.replace(b" = re.compile(", b" = re._Uncompiled(")
    # Source compiles much faster than a tree, so only a file that needs one is parsed.
    if path not in _DEFERRED:
        return source
    tree = ast.parse(source, path)
    _defer(path, tree, _DEFERRED[path])
    return tree
