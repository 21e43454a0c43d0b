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

from tools.site.build import site_files
from tools.site.cache import write_files

SUB_PATH = "games/castle-wall"

built = cache(site_files)  # needs Node, and the first time a network


class Host(ThreadingHTTPServer):
    """Serves a folder. `asked` and `missing` are the paths of all requests, and of the 404s."""

    request_queue_size = 128

    def __init__(self, folder, port=0, headers=None):
        super().__init__(("127.0.0.1", port), _Files)
        self.folder, self.headers = folder, headers or {}
        self.asked, self.missing = [], []
        self.port = self.server_port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.origin}/{SUB_PATH}"  # with no final slash
        self.is_cut_off = False
        self.spoil = lambda path, content: content

    def publish(self, files, under=SUB_PATH):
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
        file = host.folder / path.lstrip("/") / ("index.html" if path.endswith("/") else "")
        if file.is_dir():
            self._answer(301, {"location": f"{path}/"}, b"")
            return
        if self.command == "POST" or ".." in path or not file.is_file():
            host.missing.append(path)
            self.send_error(404)
            return
        content = host.spoil(path, file.read_bytes())
        kind = mimetypes.guess_type(file)[0] or "application/octet-stream"
        headers = {"content-type": kind, **host.headers}
        if file.suffix in (".html", ".js", ".css", ".json", ".svg"):
            content, headers["content-encoding"] = _gzipped(content), "gzip"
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
def static_site(files=None, under=SUB_PATH, **options):
    with TemporaryDirectory() as folder, Host(Path(folder), **options) as host:
        host.publish(files or built(), under)
        Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.is_cut_off = True
            host.shutdown()
