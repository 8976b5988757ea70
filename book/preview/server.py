"""Serving the viewer, news of the book and pictures of its pages to this computer alone. No request names a file."""

import errno
import json
import os
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any

from hitoribook.book.preview.drafts import PreviewDraft
from hitoribook.book.proof.viewer import viewer_page
from hitoribook.generator.errors import HitoriError, refusal

_HOST = "127.0.0.1"
_PICTURE = re.compile(r"/pages/(\w+)\.png\?draft=[0-9]+&height=([1-9][0-9]{0,5})")
_MOST_HEIGHT = 4200  # pixels
_PULSE = 15  # seconds between empty messages, by which a closed tab is noticed
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; img-src 'self' data:; connect-src 'self'; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Showcase:
    """The last good draft, and the parts of the viewer's `book`."""

    def __init__(self, title: str) -> None:
        self.draft: PreviewDraft | None = None
        # Every part is stated, since a tab may still hold those of an earlier run.
        lists: dict[str, Any] = {name: [] for name in ("pages", "grids", "changed", "notices", "mistakes")}
        self._parts: dict[str, Any] = {"title": title, "puzzles": {}, "proof": None, **lists}
        self._changed = threading.Condition()

    def show(self, **parts: Any) -> None:
        with self._changed:
            self._parts = self._parts | parts
            self._changed.notify_all()

    def news(self) -> Iterator[dict[str, Any]]:
        """Every part, and then each as it changes."""
        told: dict[str, Any] = {}
        while True:
            with self._changed:
                if self._parts is told:
                    self._changed.wait(_PULSE)
                earlier, told = told, self._parts
            yield {name: part for name, part in told.items() if name not in earlier or earlier[name] != part}


@contextmanager
def serving(showcase: Showcase, port: int) -> Iterator[str]:
    """Yields the address."""
    try:
        server = _Server(showcase, port)
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        fault = "is in use, perhaps by another preview" if is_busy else f"is refused ({error.strerror})"
        hint = "choose another with --port N, or any free one with --port 0"
        raise refusal(f"cannot listen on {_HOST}: port {port} {fault}", hint=hint) from error
    with server:
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        try:
            yield f"http://{server.host}/"
        finally:
            server.shutdown()


class _Server(ThreadingTCPServer):
    daemon_threads, request_queue_size = True, 32
    allow_reuse_address = os.name == "posix"  # on Windows it would let two servers share a port

    def __init__(self, showcase: Showcase, port: int) -> None:
        super().__init__((_HOST, port), _Handler)
        self.showcase, self.host = showcase, f"{_HOST}:{self.server_address[1]}".removesuffix(":80")


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser has turned the page, or closed
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def do_GET(self) -> None:
        draft, picture = self.server.showcase.draft, _PICTURE.fullmatch(self.path)
        # Another name may be a web site's, pointed at this computer in order to read the book.
        if self.headers.get_all("Host") != [self.server.host]:
            self._refuse(HTTPStatus.FORBIDDEN, f"The preview answers only at http://{self.server.host}/")
        elif self.path == "/":
            self._start("text/html; charset=utf-8")
            self.wfile.write(viewer_page({"live": True}).encode())
        elif self.path == "/news":
            self._start("text/event-stream")
            for parts in self.server.showcase.news():
                self.wfile.write(f"retry: 1000\ndata: {json.dumps(parts)}\n\n".encode())
        elif draft and picture and picture[1] in draft:
            self._draw(draft, picture[1], min(int(picture[2]), _MOST_HEIGHT))
        else:
            self._refuse(HTTPStatus.NOT_FOUND, "The book has no such page.")

    def _draw(self, draft: PreviewDraft, page_id: str, height: int) -> None:
        try:
            png = draft.png(page_id, height)
        except HitoriError as error:
            self._refuse(HTTPStatus.INTERNAL_SERVER_ERROR, str(error))
        else:
            self._start("image/png", cache="private, max-age=3600")
            self.wfile.write(png)

    def _refuse(self, status: HTTPStatus, reason: str) -> None:
        self._start("text/plain; charset=utf-8", status)
        self.wfile.write(reason.encode(errors="replace"))

    def _start(self, kind: str, status: HTTPStatus = HTTPStatus.OK, cache: str = "no-store") -> None:
        self.send_response(status)
        for name, value in {"Content-Type": kind, "Cache-Control": cache, **_HEADERS}.items():
            self.send_header(name, value)
        self.end_headers()
