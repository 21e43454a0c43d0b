"""Files that tell a static host how to serve the site."""

from castlewall.release import CONTENT_SECURITY_POLICY
from tools.site.cache import Files

# A web worker goes by the policy that its script comes with, and has to compile WebAssembly.
_POLICY = CONTENT_SECURITY_POLICY.replace(
    "script-src 'self'", "script-src 'self' 'wasm-unsafe-eval'"
)
_NO_FRAMES = {"X-Frame-Options": "DENY"}
# No address gets one header from two rules, since hosts differ in what they then do.
HEADERS = {
    "/*": {
        "Content-Security-Policy": _POLICY,
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-cache",
    },
    "/": _NO_FRAMES,
    "/index": _NO_FRAMES,
    "/index.html": _NO_FRAMES,
}

_NOT_FOUND = """<!doctype html>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>404</title>
<p lang="en">There is no page at this address.</p>
<p lang="de">Unter dieser Adresse gibt es keine Seite.</p>
<p lang="ja">このアドレスにページはありません。</p>
"""


def host_files() -> Files:
    """Without a 404.html, Cloudflare Pages answers for every missing file with the game's page."""
    rules = (
        "\n  ".join([path, *(f"{name}: {value}" for name, value in headers.items())]) + "\n"
        for path, headers in HEADERS.items()
    )
    return {"_headers": "".join(rules).encode(), "404.html": _NOT_FOUND.encode()}
