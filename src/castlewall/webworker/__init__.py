"""In a browser, turns a web worker's message into one operation.

worker.js starts Python and calls these. The site's build packs both; no other Python runs them.
"""

import json

from castlewall import service


def time_limit(name: str) -> float:
    """In seconds. The page ends a worker that overruns it by much."""
    return service.operation_named(name).seconds_with(service.ServiceOptions())


def answer(name: str, data: str, language: str, site: str) -> str:
    """The reply as JSON: its `status`, its `body`, and the boards that it `helped` with."""
    try:
        reply = service.perform(
            name, data, language.partition("-")[0], service.ServiceOptions(site=site)
        )
    except ModuleNotFoundError as error:
        if error.name != "pylopdf_fonts_jp":
            raise
        return '{"lacksFont": true}'  # the worker fetches it, and asks again
    helped = json.dumps(reply.helped)
    return f'{{"status": {reply.status}, "helped": {helped}, "body": {reply.json}}}'
