"""A shared link's own page, which gives chat apps a preview and leads people to the board."""

import asyncio
import base64
import hashlib
import json
from collections import OrderedDict
from contextlib import suppress
from html import escape
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from castlewall import words
from castlewall.formats.document import one_line
from castlewall.pictures import card
from castlewall.puzzle import size_text
from castlewall.server.pool.queues import PoolBusy
from castlewall.server.pool.worker import WorkerDied
from castlewall.server.refusals import language_of
from castlewall.server.routes.caller import Caller, CurrentCaller
from castlewall.service import Reply
from castlewall.words import Message, message

router = APIRouter(prefix="/board")

PICTURE = "preview.png"
KEPT_BYTES = 16 * 2**20
PAGE_SECONDS = 4  # that a page waits for the difficulty, since a person may be waiting for it
LONGEST_NAME = 200

# Chat apps run no scripts, so they stay on this page and read its tags.
_SCRIPT = "location.replace(document.links[0].href)"
_DIGEST = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_POLICY = f"default-src 'none'; script-src 'sha256-{_DIGEST}'; frame-ancestors 'none'"

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
{tags}
<meta name="twitter:card" content="summary_large_image">
<p><a href="{game}">{title}</a></p>
<script>{script}</script>
</html>
"""


class _Previews:
    """The latest ones that were asked for, whatever the titles of their links."""

    def __init__(self) -> None:
        self._kept: OrderedDict[str, Reply] = OrderedDict()

    async def of(self, board: str, caller: Caller) -> Reply:
        if not (reply := self._kept.get(board)):
            link = f"https://localhost/#/board/{board}/"
            reply = await caller.perform("preview", json.dumps({"puzzle": link}))
        if reply.status == 200:
            self._keep(board, reply)
        return reply

    def _keep(self, board: str, reply: Reply) -> None:
        self._kept[board] = reply
        self._kept.move_to_end(board)
        while sum(len(key) + len(kept.json) for key, kept in self._kept.items()) > KEPT_BYTES:
            self._kept.popitem(last=False)


_previews = _Previews()


@router.api_route("/{board:path}/" + PICTURE, methods=["GET", "HEAD"])
async def picture(board: str, caller: CurrentCaller) -> Response:
    reply = await _previews.of(quote(board), caller)
    if reply.status != 200:
        return caller.answer(reply)
    png = base64.b64decode(json.loads(reply.json)["png"])
    return Response(png, headers={"cache-control": "public, max-age=86400"}, media_type="image/png")


@router.api_route("/{board:path}", methods=["GET", "HEAD"])
async def page(board: str, request: Request, caller: CurrentCaller) -> Response:
    """Whatever goes wrong, it leads to the game, which can say what is wrong with a link."""
    board, reply = quote(board.rstrip("/")), None
    with suppress(PoolBusy, WorkerDied, TimeoutError):
        reply = await asyncio.wait_for(_previews.of(board, caller), PAGE_SECONDS)
    query = request.scope["query_string"].decode(errors="replace")
    path = f"/board/{board}/" + (query and f"?{query}")
    with words.language(request.query_params.get("lang") or language_of(request)):
        language = words.current_language()
        title, description = _title(request), str(_description(reply))
    tags = {"site_name": "Castle Wall", "type": "website", "url": caller.site + path}
    tags |= {"title": title, "description": description}
    if not reply or reply.status == 200:
        tags |= {"image": f"{caller.site}/board/{board}/{PICTURE}", "image:alt": description}
        tags |= {"image:width": str(card.WIDTH), "image:height": str(card.HEIGHT)}
    text = _PAGE.format(
        language=language,
        title=escape(title),
        tags="\n".join(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in tags.items()),
        game=escape(f"/#{path}"),
        script=_SCRIPT,
    )
    return HTMLResponse(text, reply.status if reply else 200, {"content-security-policy": _POLICY})


def _title(request: Request) -> str:
    names = (request.query_params.get(key, "")[:LONGEST_NAME] for key in ("title", "author"))
    title, author = map(one_line, names)
    title = title or "Castle Wall"
    return str(message("{title} by {author}", title=title, author=author)) if author else title


def _description(reply: Reply | None) -> Message | str:
    if not reply:
        return message("A Castle Wall puzzle.")
    found = json.loads(reply.json)
    if reply.status != 200:
        return str(found["detail"])
    size = size_text(found["width"], found["height"])
    if difficulty := found["difficulty"]:
        return message(
            "A Castle Wall puzzle of {size} cells. Difficulty: {difficulty} of 10.",
            size=size,
            difficulty=difficulty,
        )
    return message("A Castle Wall puzzle of {size} cells.", size=size)
