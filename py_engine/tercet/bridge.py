"""The page's only entry point into Python: a JSON request in, JSON messages out."""

import json
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from pkgutil import resolve_name
from time import monotonic
from traceback import format_exc

from tercet.app.runtime.operations import OPERATIONS
from tercet.codec import decode, encode
from tercet.core.errors import TercetError, quote

_SLICE_SECONDS = 0.01


@dataclass(frozen=True)
class _Header:
    op: str


def handle_request(text: str) -> Iterator[str]:
    """Process `{"op": ..., ...}` in slices of about 10 ms; stop iterating to cancel.

    A slice yields `{}` or `{"progress": ...}`, and the last `{"result": ...}` or `{"error": ...}`.
    """
    try:
        name = decode(_Header, members := json.loads(text)).op
        if name not in OPERATIONS:
            raise TercetError(f"unknown operation {quote(name)}")
        operation = OPERATIONS[name]
        task = resolve_name(operation.handler)(decode(operation.request_type, members))
        result = (yield from _run_in_slices(task)) if isinstance(task, Generator) else task
        yield json.dumps({"result": result}, default=encode)
    except TercetError as error:
        yield json.dumps({"error": str(error)})
    except Exception as error:  # A defect fails its own request, not the worker.
        message = f"something went wrong ({type(error).__name__}: {error})"
        yield json.dumps({"error": message, "traceback": format_exc()})


def _run_in_slices(task: Generator[object, None, object]) -> Generator[str, None, object]:
    while True:
        deadline, progress = monotonic() + _SLICE_SECONDS, None
        try:
            while progress is None and monotonic() < deadline:
                progress = next(task)
        except StopIteration as stop:
            return stop.value
        yield json.dumps({"progress": progress} if progress else {}, default=encode)
