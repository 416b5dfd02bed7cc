"""Runs inside Pyodide. Each entry point reads /work and writes /work/output.zip.

It imports only modules that Pyodide loads anyway, since whatever is loaded is shipped.
"""

import ast
import marshal
import sys
import zipfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path

WORK_DIRECTORY = Path("/work")
# The flags and source hash of bytecode that is never checked against its source (PEP 552).
UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
FUNCTION_NODES = (ast.FunctionDef, ast.AsyncFunctionDef)


def remove_annotations(node: ast.AST) -> None:
    # A decorator such as `singledispatch` may read the annotations.
    if isinstance(node, FUNCTION_NODES) and not node.decorator_list:
        node.returns = None
        for argument in ast.iter_child_nodes(node.args):
            if isinstance(argument, ast.arg):
                argument.annotation = None
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            remove_annotations(child)


def compile_module(source: str | bytes, filename: str) -> bytes:
    """Compile without docstrings, assertions or the annotations of functions."""
    tree = ast.parse(source, filename)
    remove_annotations(tree)
    code = compile(tree, filename, "exec", dont_inherit=True, optimize=2)
    return UNCHECKED_HEADER + marshal.dumps(code)


def compile_sources() -> None:
    """Compile every source file in the work directory."""
    with zipfile.ZipFile(WORK_DIRECTORY / "output.zip", "w") as output:
        for path in WORK_DIRECTORY.rglob("*.py"):
            filename = path.relative_to(WORK_DIRECTORY).as_posix()
            output.writestr(filename, compile_module(path.read_bytes(), filename))


async def compile_library() -> None:
    """Install the wheel and import modules.txt, then compile every module that has been loaded."""
    [wheel] = WORK_DIRECTORY.glob("*.whl")
    await import_module("micropip").install(f"emfs:{wheel}", deps=False)
    for name in (WORK_DIRECTORY / "modules.txt").read_text("utf-8").split():
        import_module(name)

    with zipfile.ZipFile(WORK_DIRECTORY / "output.zip", "w") as output:
        for name, module in sorted(sys.modules.items()):
            spec = getattr(module, "__spec__", None)
            if spec and spec.name == name and spec.has_location:
                suffix = "/__init__.py" if hasattr(module, "__path__") else ".py"
                filename = name.replace(".", "/") + suffix
                source = spec.loader.get_source(name)
                output.writestr(f"{filename}c", compile_module(source, filename))
