"""Runs first in the page's Python, and shortens the rest of its start-up."""

import gc
from zipimport import zipimporter

gc.disable()  # Start-up creates almost no garbage. The worker enables collection afterwards.


def _get_filename(importer: zipimporter, name: str) -> str:
    """The original loads a module's code to find its path, so each import would load it twice."""
    suffix = "/__init__.pyc" if importer.is_package(name) else ".pyc"
    return f"{importer.archive}/{name.replace('.', '/')}{suffix}"


zipimporter.get_filename = _get_filename  # type: ignore[assignment,method-assign]
