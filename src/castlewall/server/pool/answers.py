"""An operation's reply as it goes on the wire. It may be megabytes, so a worker prepares it."""

import base64
import gzip
import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from castlewall.service import Reply
from castlewall.service.writing import write_json

JSON = "application/json"
LEAST_COMPRESSED, COMPRESSION = 1000, 4  # bytes; zlib's level

Shape = Callable[[str], tuple[bytes, str]]  # from an operation's JSON, a body and its media type


@dataclass(frozen=True, slots=True)
class Answer:
    status: int
    body: bytes
    headers: dict[str, str]
    helped: tuple[str, ...]


def answer(perform: Callable[[], Reply], shape: Shape, *, compress: bool) -> Answer:
    reply = perform()
    body, media_type = (shape if reply.status == 200 else as_it_is)(reply.json)
    headers = {"content-type": media_type}
    if compress and len(body) >= LEAST_COMPRESSED:
        body = gzip.compress(body, COMPRESSION)
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Answer(reply.status, body, headers, reply.helped)


def as_it_is(text: str) -> tuple[bytes, str]:
    return text.encode(), JSON


def only_fields(names: Iterable[str], text: str) -> tuple[bytes, str]:
    found = json.loads(text)
    return as_it_is(write_json({name: found[name] for name in names}))


def its_file(text: str) -> tuple[bytes, str]:
    found = json.loads(text)
    return base64.b64decode(found["file"]), found["media_type"]
