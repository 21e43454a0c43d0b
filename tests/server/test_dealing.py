"""The routes that deal, with an engine that is out of time."""

from types import SimpleNamespace

import pytest
from fastapi import HTTPException

from castlewall.generator import generate
from castlewall.server import boards
from tests.support.loop import awaited

READY = generate(level=1, seed=1)


async def too_slow(*_, **__):
    raise TimeoutError


VISIT = SimpleNamespace(
    run=too_slow, services=SimpleNamespace(stock=SimpleNamespace(take={1: READY}.get))
)


def test_a_ready_board_is_dealt_without_the_engine_unless_a_seed_is_asked_for():
    assert awaited(boards.level_board(1, VISIT)).puzzle == READY.puzzle
    for level, seed in ((2, None), (1, 5)):
        with pytest.raises(TimeoutError):
            awaited(boards.level_board(level, VISIT, seed))


def test_free_play_that_takes_too_long_is_refused_with_what_to_do():
    asked = boards.FreePlay(width=20, height=20, tier="what-if")
    with pytest.raises(HTTPException, match=r"422: No board came in 60 seconds.*smaller size"):
        awaited(boards.free_play(asked, VISIT))
