"""Runs node/compile.py in Pyodide: bytecode must come from the Python that will load it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from tercet.site.archives import Files, read_zip
from tercet.site.cache import get_cache_path, write_atomically
from tercet.site.runtime import NODE_SCRIPTS, build_node_command, run_tool

# Part of every cache key, so that editing the compiler invalidates its output.
COMPILER_SOURCE = b"".join(path.read_bytes() for path in sorted(NODE_SCRIPTS.glob("compile.*")))


def run_compiler(function_name: str, library: bytes, inputs: Files) -> Files:
    """Call a function of node/compile.py, with `library` as Python's standard library."""
    with TemporaryDirectory() as directory:
        for name, data in (inputs | {"library.zip": library}).items():
            Path(directory, name).parent.mkdir(parents=True, exist_ok=True)
            Path(directory, name).write_bytes(data)
        run_tool(
            "compiling for Pyodide", build_node_command("compile.mjs", directory, function_name)
        )
        return read_zip(Path(directory, "output.zip").read_bytes())


def compile_sources(sources: Files, library: bytes) -> Files:
    """Return the bytecode of each source, by the source's name. Only changed files are compiled."""
    paths = {
        name: get_cache_path(COMPILER_SOURCE, name.encode(), source)
        for name, source in sources.items()
    }
    changed = {name: sources[name] for name, path in paths.items() if not path.exists()}
    if changed:
        for name, bytecode in run_compiler("compile_sources", library, changed).items():
            write_atomically(paths[name], bytecode)
    return {name: path.read_bytes() for name, path in paths.items()}
