"""The page's only entry point into Python: a JSON request in, JSON messages out."""

import json
from collections.abc import Generator, Iterator
from pkgutil import resolve_name
from time import monotonic

from tercet.api.operations import OPERATIONS
from tercet.core.errors import TercetError, quote
from tercet.core.json_reader import JsonReader

_SLICE_SECONDS = 0.01


def handle_request(text: str) -> Iterator[str]:
    """Process `{"op": ..., ...}` in slices of about 10 ms; stop iterating to cancel.

    A slice yields `{}` or `{"progress": ...}`, and the last `{"result": ...}` or `{"error": ...}`.
    """
    try:
        request = JsonReader(json.loads(text))
        name = request.get("op", str)
        if name not in OPERATIONS:
            raise TercetError(f"unknown operation {quote(name)}")
        task = resolve_name(OPERATIONS[name].handler)(request)
        result = (yield from _run_in_slices(task)) if isinstance(task, Generator) else task
        yield json.dumps({"result": result})
    except TercetError as error:
        yield json.dumps({"error": str(error)})
    except Exception as error:  # A defect fails its own request, not the worker.
        yield json.dumps({"error": f"something went wrong ({type(error).__name__}: {error})"})


def _run_in_slices(task: Generator[object, None, object]) -> Generator[str, None, object]:
    while True:
        deadline, progress = monotonic() + _SLICE_SECONDS, None
        try:
            while progress is None and monotonic() < deadline:
                progress = next(task)
        except StopIteration as stop:
            return stop.value
        yield json.dumps({"progress": progress} if progress else {})
