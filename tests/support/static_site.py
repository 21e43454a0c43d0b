"""The static site, served as plain files under a sub-path, as any host would.

with static_site() as host:
    page.goto(f"{host.url}/")
assert not host.missing
"""

import gzip
import mimetypes
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlsplit
from zlib import crc32

from tests.support.hosts import PLAIN, headers_for
from tools.site.build import site_files
from tools.site.cache import write_files

SUB_PATH = "games/castle-wall"

built = cache(site_files)  # needs Node, and the first time a network


class Host(ThreadingHTTPServer):
    """Serves a folder. `asked` and `missing` are the paths of all requests, and of the 404s."""

    request_queue_size = 128

    def __init__(self, folder, port=0, manner=PLAIN):
        super().__init__(("127.0.0.1", port), _Files)
        self.folder, self.manner = folder, manner
        self.asked, self.missing = [], []
        self.port = self.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.under = "" if manner.reads_headers_file else SUB_PATH
        self.url = f"{self.origin}/{self.under}".removesuffix("/")
        self.is_cut_off = False
        self.spoil = lambda path, content: content

    def publish(self, files, under=None):
        under = self.under if under is None else under
        for old in (self.folder / under).rglob("*.*"):
            old.unlink()
        write_files(self.folder / under, files)


class _Files(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        host, path = self.server, urlsplit(self.path).path
        if host.is_cut_off:
            self.close_connection = True
            return
        host.asked.append(path)
        file, manner = self._file_at(path), host.manner
        if file.is_dir():
            self._answer(301, {"location": f"{path}/"}, b"")
        elif self.command == "POST" or ".." in path or not file.is_file():
            host.missing.append(path)
            if manner.falls_back_to_index and not (host.folder / "404.html").exists():
                self._send(path, host.folder / "index.html")
            else:
                self.send_error(404)
        elif manner.redirects_html and path.endswith(".html"):
            self._answer(308, {"location": path.removesuffix(".html").removesuffix("index")}, b"")
        else:
            self._send(path, file)

    def _file_at(self, path):
        host = self.server
        file = host.folder / path.lstrip("/") / ("index.html" if path.endswith("/") else "")
        if host.manner.reads_headers_file and path == "/_headers":
            return file / "not served"
        page = Path(f"{file}.html")
        return page if host.manner.cache_control and page.is_file() else file

    def _send(self, path, file):
        host, manner = self.server, self.server.manner
        content = host.spoil(path, file.read_bytes())
        headers = {"content-type": mimetypes.guess_type(file)[0] or "application/octet-stream"}
        if manner.cache_control:
            headers |= {"cache-control": manner.cache_control, "etag": f'"{crc32(content)}"'}
        if manner.reads_headers_file:
            headers |= headers_for(path, (host.folder / "_headers").read_text())
        if headers.get("etag", "") == self.headers["if-none-match"]:
            self._answer(304, headers, b"")
        elif manner.sends_ranges and (asked := self.headers["range"]):
            first, last = asked.removeprefix("bytes=").split("-")
            first, last = int(first), int(last or len(content) - 1)
            headers["content-range"] = f"bytes {first}-{last}/{len(content)}"
            self._answer(206, headers, content[first : last + 1])
        elif file.suffix in manner.compresses:
            self._answer(200, headers | {"content-encoding": "gzip"}, _gzipped(content))
        else:
            self._answer(200, headers, content)

    def _answer(self, status, headers, content):
        self.send_response_only(status)
        for name, value in (headers | {"content-length": len(content)}).items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(content)

    do_HEAD = do_POST = do_GET

    def handle(self):
        with suppress(ConnectionError):  # the browser has gone
            super().handle()

    def log_message(self, *_):
        pass


_gzipped = cache(gzip.compress)


@contextmanager
def static_site(files=None, under=None, **options):
    with TemporaryDirectory() as folder, Host(Path(folder), **options) as host:
        host.publish(files or built(), under)
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.is_cut_off = True
            host.shutdown()
