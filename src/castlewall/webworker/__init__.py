"""In a browser, turns a web worker's message into one operation.

worker.js starts Python and calls these. The site's build packs both; no other Python runs them.
"""

import json
import random

from castlewall import service
from castlewall.webworker.later import Lacking, watch_imports


def prepare() -> None:
    """Do once what a snapshot of the memory then spares every later start.

    An operation's first request costs more than its import, so the usual ones are each run.
    """
    watch_imports()
    board = json.loads(service.perform("deal", '{"level": 1, "seed": 1}').json)
    for name, asked in {
        "nudge": {"puzzle": board["puzzle"]},
        "open": {"text": board["url"]},
        "solve": {"puzzle": board["url"]},
    }.items():
        service.perform(name, json.dumps(asked))


def wake() -> None:
    """Or every start from one snapshot would roll the same dice."""
    random.seed()


def time_limit(name: str) -> str:
    """As JSON, its `limit` in seconds. The page ends a worker that overruns it by much."""
    try:
        operation = service.operation_named(name)
    except Lacking as lacking:
        return lacking.json
    return json.dumps({"limit": operation.seconds_with(service.ServiceOptions())})


def answer(name: str, data: str, language: str, site: str, ranks: bool) -> str:
    """As JSON, the `reply`: its `status`, its `body`, and the boards that it `helped` with."""
    options = service.ServiceOptions(site=site, ranks=ranks)
    try:
        reply = service.perform(name, data, language.partition("-")[0], options)
    except Lacking as lacking:
        return lacking.json
    helped = json.dumps(reply.helped)
    return f'{{"reply": {{"status": {reply.status}, "helped": {helped}, "body": {reply.json}}}}}'
