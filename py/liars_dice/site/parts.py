"""Divides the package into what the first turn needs and what can arrive later."""

import ast
from collections.abc import Iterator, Mapping

# The first download holds these modules, and all that importing them imports. A module that the
# first turn loads by name, or inside a function, must be listed.
FIRST_TURN = (
    "liars_dice.page.main",
    "liars_dice.app.career.update",
    "liars_dice.app.home.screen",
    "liars_dice.app.home.update",
    "liars_dice.app.play.screen",
    "liars_dice.app.play.update",
    "liars_dice.bots.bluffer",
    "liars_dice.bots.bold",
    "liars_dice.bots.caller",
    "liars_dice.bots.cast",
    "liars_dice.bots.counter",
    "liars_dice.bots.easy",
    "liars_dice.bots.honest",
    "liars_dice.bots.reader",
    "liars_dice.bots.steady",
    "liars_dice.physics.labelling",
    "liars_dice.physics.throw",
)


def _run_on_import(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    if isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING"):
        children: list[ast.AST] = [*node.orelse]
    else:
        children = [*ast.iter_child_nodes(node)]
    for child in children:
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.expr):
            yield from _run_on_import(child)


def imports(source: bytes, *, in_functions: bool) -> set[str]:
    """The names that a module imports. Some are not modules: `from a import b` gives a and a.b."""
    tree, found = ast.parse(source), set[str]()
    for node in ast.walk(tree) if in_functions else _run_on_import(tree):
        if isinstance(node, ast.Import):
            found.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            found.update([node.module, *(f"{node.module}.{alias.name}" for alias in node.names)])
    return found


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def divide(files: Mapping[str, bytes]) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The files of the first download, and the rest."""
    paths = {module_name(path): path for path in files if path.endswith(".py")}
    if unknown := {*FIRST_TURN} - {*paths}:
        raise ValueError(f"site/parts.py lists what does not ship: {', '.join(sorted(unknown))}.")
    first, queue = set[str](), list(FIRST_TURN)
    while queue:
        name = queue.pop()
        if name in paths and paths[name] not in first:
            first.add(paths[name])
            queue += [name.rpartition(".")[0], *imports(files[paths[name]], in_functions=False)]
    return (
        {path: data for path, data in files.items() if path in first},
        {path: data for path, data in files.items() if path not in first},
    )
