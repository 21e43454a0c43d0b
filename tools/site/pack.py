"""The pack that a setter's own site opens on."""

import json
import sys
from pathlib import Path

from castlewall.service import ServiceOptions, perform
from tools.site.cache import Files

_DOUBTS = {
    "multiple": "has several answers",
    "none": "has no answer",
    "unknown": "was not proved to have one answer",
}


def pack_files(path: Path) -> Files:
    """The pack as the engine gives it to the game. What its maker should know is printed."""
    try:
        text = path.read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        sys.exit(f"{path} cannot be read as UTF-8 text: {error}")
    reply = perform("unpack", json.dumps({"text": text}), options=ServiceOptions(solve_seconds=60))
    pack = json.loads(reply.json)
    if reply.status != 200:
        sys.exit(f"{path}: {pack['detail']}")
    doubts = [
        f"Board {number} {_DOUBTS[board['verdict']]}."
        for number, board in enumerate(pack["boards"], 1)
        if board["verdict"] in _DOUBTS
    ]
    for note in pack["notes"] + doubts:
        print(f"{path}: {note}", file=sys.stderr)
    return {"ready/pack.json": json.dumps(pack | {"notes": []}, separators=(",", ":")).encode()}
