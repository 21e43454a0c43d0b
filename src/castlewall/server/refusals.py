"""Whatever goes wrong is answered as `{"detail": "One sentence."}`, in the caller's language."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from castlewall import words
from castlewall.server.pool.queues import PoolBusy
from castlewall.server.pool.worker import WorkerDied
from castlewall.server.records.copies import NoRoom, NotLinked
from castlewall.server.records.database import DatabaseAway
from castlewall.service.refusals import REFUSABLE, refusal_of
from castlewall.service.writing import write_json
from castlewall.words import Message, message

RETRY_SOON = 5  # seconds


class Refused(Exception):
    def __init__(self, status: int, why: Message, retry_after: int | None = None) -> None:
        self.status, self.why, self.retry_after = status, why, retry_after


def busy() -> Refused:
    return Refused(503, message("The server is busy: try again in a few seconds."), RETRY_SOON)


_REFUSED: dict[type[Exception], Refused] = {
    ClientDisconnect: Refused(499, message("The request was given up.")),  # nobody reads it
    PoolBusy: busy(),
    WorkerDied: Refused(
        503, message("The engine was stopped in the middle of that: try again."), RETRY_SOON
    ),
    DatabaseAway: Refused(503, message("Records cannot be reached just now."), RETRY_SOON),
    NoRoom: Refused(507, message("The server has no room for more progress just now.")),
    NotLinked: Refused(409, message("This device has been unlinked. Reload the page.")),
    Exception: Refused(500, message("Something went wrong on the server.")),
}
HANDLED = (Refused, HTTPException, RequestValidationError, *REFUSABLE, *_REFUSED)


def language_of(request: HTTPConnection) -> str:
    """The first of the languages asked for that we speak. Browsers list the best first."""
    spoken = words.languages()
    asked = request.headers.get("accept-language", "")
    if request.scope["type"] == "websocket":  # whose headers a page cannot set
        asked = request.query_params.get("language", asked)
    tags = asked.lower().split(",")
    codes = (tag.partition(";")[0].partition("-")[0].strip() for tag in tags)
    return next((code for code in codes if code in spoken), words.ENGLISH)


async def refuse(request: Request, error: Exception) -> Response:
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    with words.language(language_of(request)):
        if isinstance(error, REFUSABLE):
            status, detail = 422, refusal_of(error)
        else:
            refused = as_refused(error)
            status, detail = refused.status, str(refused.why)
            if refused.retry_after:
                headers["Retry-After"] = str(refused.retry_after)
    return Response(write_json({"detail": detail}), status, headers, "application/json")


def as_refused(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case HTTPException(status_code=404):
            return Refused(404, message("There is nothing at this address."))
        case HTTPException():
            return Refused(error.status_code, message("This address takes no such request."))
        case RequestValidationError():
            field = error.errors()[0]["loc"][-1]
            return Refused(422, message("The address has a wrong {field}.", field=field))
    return next(refused for kind, refused in _REFUSED.items() if isinstance(error, kind))
