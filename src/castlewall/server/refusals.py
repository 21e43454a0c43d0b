"""Whatever goes wrong is answered as `{"detail": "One plain sentence."}`."""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from castlewall.errors import PuzzleError
from castlewall.server.engine import EngineBusy
from castlewall.server.records.database import DatabaseAway
from castlewall.server.worker import WorkerDied

Handler = Callable[[Request, Exception], Awaitable[Response]]


class Refusal(BaseModel):
    detail: str


REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "The request is refused, with the cause."},
    503: {"model": Refusal, "description": "The server is busy. Retry-After says for how long."},
}
RETRY_SOON = {"Retry-After": "5"}


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def _invalid(error: Exception) -> str:
    assert isinstance(error, RequestValidationError)
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return "The request is not valid JSON."
    if first["type"] == "value_error":
        return sentence(str(first["ctx"]["error"]))
    field = ".".join(map(str, first["loc"][1:])) or "JSON body"
    return f"The request's {field} is wrong: {first['msg'][:1].lower()}{first['msg'][1:]}."


def _answer(status: int, detail: str | Callable[[Exception], str]) -> Handler:
    async def handler(_request: Request, error: Exception) -> Response:
        text = detail if isinstance(detail, str) else detail(error)
        return JSONResponse({"detail": text}, status, RETRY_SOON if status == 503 else None)

    return handler


async def _as_raised(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return JSONResponse({"detail": sentence(error.detail)}, error.status_code, error.headers)


HANDLERS: dict[type[Exception], Handler] = {
    HTTPException: _as_raised,
    PuzzleError: _answer(422, lambda error: sentence(str(error))),
    RequestValidationError: _answer(422, _invalid),
    TimeoutError: _answer(422, "That takes longer than this server allows."),
    ClientDisconnect: _answer(499, "The request was given up."),  # nobody is left to read it
    EngineBusy: _answer(503, "The server is busy: try again in a few seconds."),
    WorkerDied: _answer(503, "The engine was stopped in the middle of that: try again."),
    DatabaseAway: _answer(503, "Records cannot be reached just now."),
    Exception: _answer(500, "Something went wrong on the server."),
}
