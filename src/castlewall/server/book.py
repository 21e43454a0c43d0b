"""The route that makes a book."""

import json
from itertools import accumulate
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from castlewall.book import check_count
from castlewall.errors import PuzzleError
from castlewall.generator import LEVELS, random_seed
from castlewall.generator.free_play import check_request
from castlewall.generator.setting import Recipe
from castlewall.pictures.print.contents import Layout, Paper, Printed
from castlewall.server.boards import FreePlay
from castlewall.server.book_job import MAX_PUZZLES, new_book, own_book
from castlewall.server.visit import CurrentVisit

router = APIRouter(prefix="/app")

BOOK_SECONDS = 55  # within the minute that proxies wait
NOTES_BYTES = 2500  # proxies allow 4 KB for all headers


class Order(BaseModel):
    """One of `levels`, `free_play` and `text` says where the boards come from."""

    levels: list[Annotated[int, Field(ge=1, le=len(LEVELS))]] = Field([], max_length=MAX_PUZZLES)
    free_play: FreePlay | None = None
    text: str | None = None
    count: int = 12  # of each level
    seed: int | None = Field(None, ge=0, lt=2**53)
    title: str = Layout().title
    paper: Paper = Layout().paper
    per_page: int = Layout().per_page
    ink_saving: bool = False
    qr: bool = False  # codes that play each board on this site

    def runs(self) -> list[tuple[int | None, Recipe]]:
        if free := self.free_play:
            size = free.width, free.height
            return [(None, check_request(size, free.tier, free.grey, free.symmetric))]
        return [(level, LEVELS[level - 1].recipe) for level in self.levels]


@router.post("/book")
async def book(order: Order, visit: CurrentVisit) -> Response:
    """The PDF. Its header `Castlewall-Notes` is a JSON list of sentences for the book's maker."""
    if [bool(order.levels), bool(order.free_play), order.text is not None].count(True) != 1:
        raise PuzzleError("a book is made from levels, from free play or from your own puzzles")
    layout = Layout(order.title, order.paper, order.per_page, order.ink_saving)
    site = visit.site if order.qr else None
    try:
        printed = await _print(order, layout, site, visit)
    except TimeoutError:
        raise PuzzleError("that book takes too long: ask for fewer or smaller boards") from None
    headers = {
        "Content-Disposition": 'attachment; filename="castle-wall.pdf"',
        "Castlewall-Notes": _header(tuple(map(str, printed.notes))),
    }
    return Response(printed.pdf, headers=headers, media_type="application/pdf")


async def _print(order: Order, layout: Layout, site: str | None, visit: CurrentVisit) -> Printed:
    if order.text is None:
        runs, seed = order.runs(), random_seed() if order.seed is None else order.seed
        check_count(order.count * len(runs), MAX_PUZZLES)
        return await visit.run(BOOK_SECONDS, new_book, runs, order.count, seed, layout, site)
    printed, puzzles = await visit.run(BOOK_SECONDS, own_book, order.text, layout, site)
    for puzzle in set(puzzles):
        await visit.helped(puzzle)  # its answer is at the back
    return printed


def _header(notes: tuple[str, ...]) -> str:
    sizes = accumulate(len(json.dumps(note)) + 2 for note in notes)
    shown = [note for note, size in zip(notes, sizes, strict=True) if size <= NOTES_BYTES]
    if more := len(notes) - len(shown):
        shown.append(f"And {more} more.")
    return json.dumps(shown)
