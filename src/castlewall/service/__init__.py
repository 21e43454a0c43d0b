"""Everything that a user can ask of the engine, once, for the command, a server and a web worker.

    reply = perform("nudge", '{"puzzle": {...}, "walls": []}', "de")

Each operation is a module of `operations/`, loaded when it is first asked for. All of this also
runs in a browser, so it uses no threads and no web or database library.
"""

import pkgutil
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from castlewall import words
from castlewall.service import operations
from castlewall.service.fingerprints import fingerprint
from castlewall.service.operation import Call, Operation, ServiceOptions
from castlewall.service.reading import read_json
from castlewall.service.refusals import REFUSABLE, refusal_of
from castlewall.service.writing import write_json

__all__ = ["NAMES", "Call", "Reply", "ServiceOptions", "operation_named", "perform"]

NAMES = tuple(module.name for module in pkgutil.iter_modules(operations.__path__))

_USUAL_OPTIONS = ServiceOptions()


@dataclass(frozen=True, slots=True)
class Reply:
    status: int  # as in HTTP: with any but 200, the JSON is {"detail": "One sentence."}
    json: str
    helped: tuple[str, ...] = ()  # the fingerprints of the boards that it gives away


def operation_named(name: str) -> Operation[Any, Any]:
    if name not in NAMES:
        raise KeyError(name)
    found: Operation[Any, Any] = getattr(import_module(f"{operations.__name__}.{name}"), name)
    return found


def perform(
    name: str,
    data: str | bytes,
    language: str = words.ENGLISH,
    options: ServiceOptions = _USUAL_OPTIONS,
) -> Reply:
    """Answer a request in JSON, or refuse it. Only a bug of ours raises."""
    operation = operation_named(name)
    with words.language(language):
        try:
            asked = read_json(operation.request, data)
            found = operation.run(asked, Call(operation.seconds_with(options), options.site))
            helps_with = operation.helps_with if options.ranks else None
            boards = helps_with(asked, found) if helps_with else ()
            return Reply(200, write_json(found), tuple(map(fingerprint, dict.fromkeys(boards))))
        except REFUSABLE as error:
            return Reply(422, write_json({"detail": refusal_of(error)}))
