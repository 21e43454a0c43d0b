"""How some well-known static hosts say that they behave. static_site.py plays the part."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

TEXT = (".html", ".js", ".css", ".json", ".svg")
REVALIDATE = "public, max-age=0, must-revalidate"


@dataclass(frozen=True)
class Manner:
    cache_control: str = ""  # with one come ETags, and pages need no `.html`
    compresses: tuple = TEXT
    sends_ranges: bool = False
    reads_headers_file: bool = False  # only at the root of its origin
    redirects_html: bool = False  # from a page's address with `.html` to the one without
    falls_back_to_index: bool = False  # for what is missing, unless there is a 404.html


PLAIN = Manner()
GITHUB_PAGES = Manner("max-age=600", (*TEXT, ".bin"), sends_ranges=True)
NETLIFY = Manner(REVALIDATE, sends_ranges=True, reads_headers_file=True)
CLOUDFLARE_PAGES = Manner(
    REVALIDATE, reads_headers_file=True, redirects_html=True, falls_back_to_index=True
)


def headers_for(path, headers_file):
    """Every rule that matches counts, and a header that comes twice is joined."""
    found, matches = {}, False
    for line in headers_file.splitlines():
        if not line.startswith(" "):
            matches = fnmatchcase(path, line)
        elif matches:
            name, value = line.strip().split(": ", 1)
            found.setdefault(name.lower(), []).append(value)
    return {name: ", ".join(values) for name, values in found.items()}
