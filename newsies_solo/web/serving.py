"""`serve`: the page and the door, for a browser on this machine and for nobody else."""

import json
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock

from newsies_solo.errors import NewsiesError
from newsies_solo.web.door.door import LONGEST_REQUEST, Door
from newsies_solo.web.page_files import MEDIA_TYPES, POLICY, page_files

USUAL_PORT = 8190
"""A browser keeps its text size and theme by port, so the same one is tried first."""
_LOOPBACK = "127.0.0.1"
_AT_REST_AFTER = 3.0
"""Seconds without a request, after which a terminal may take up the page's run."""
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


class PageServer(ThreadingHTTPServer):
    """`on_a_crash` is told of a fault in the program, and gives the words for the page."""

    # On Windows this would let a second server share the port.
    allow_reuse_address = not hasattr(socket, "SO_EXCLUSIVEADDRUSE")

    def __init__(
        self, door: Door, port: int | None, on_a_crash: Callable[[Exception], str]
    ) -> None:
        """Raises NewsiesError."""
        self.door, self.turn, self._on_a_crash = door, Lock(), on_a_crash
        self.files = page_files("served.js")
        self._last_asked: float | None = None
        for candidate in (USUAL_PORT, 0) if port is None else (port,):
            try:
                super().__init__((_LOOPBACK, candidate), _Handler)
                return
            except OSError as error:
                cause = error.strerror
        raise NewsiesError(f"Port {candidate} cannot be used: {cause}. Name another with --port.")

    @property
    def address(self) -> str:
        return f"http://{_LOOPBACK}:{self.server_port}/"

    @property
    def own_names(self) -> set[str]:
        port = "" if self.server_port == 80 else f":{self.server_port}"
        return {_LOOPBACK + port, "localhost" + port}

    def ask(self, request: bytes) -> str:
        with self.turn:
            self._last_asked = time.monotonic()
            try:
                return self.door.ask(request)
            except Exception as error:
                return json.dumps({"reply": "refused", "why": self._on_a_crash(error)})

    def service_actions(self) -> None:
        with self.turn:
            if self._last_asked and time.monotonic() - self._last_asked > _AT_REST_AFTER:
                self._last_asked = None
                self.door.rest()


class _Handler(BaseHTTPRequestHandler):
    server: PageServer
    timeout = 30

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab has been closed.
            super().handle()

    def log_message(self, *_: object) -> None:
        pass

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/") or "index.html"
        if self._is_foreign():
            self._send(HTTPStatus.FORBIDDEN)
        elif name in self.server.files:
            self._send(HTTPStatus.OK, self.server.files[name], name.rpartition(".")[2])
        else:
            self._send(HTTPStatus.NOT_FOUND)

    def do_POST(self) -> None:
        length = self.headers.get("Content-Length", "")
        if self._is_foreign():
            self._send(HTTPStatus.FORBIDDEN)
        elif self.path != "/door":
            self._send(HTTPStatus.NOT_FOUND)
        elif self.headers.get_content_type() != MEDIA_TYPES["json"]:
            # A form on another site can send any other type without asking leave.
            self._send(HTTPStatus.UNSUPPORTED_MEDIA_TYPE)
        elif not (length.isascii() and length.isdecimal()):
            self._send(HTTPStatus.LENGTH_REQUIRED)
        elif len(length) > len(str(LONGEST_REQUEST)) or int(length) > LONGEST_REQUEST:
            self._send(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            reply = self.server.ask(self.rfile.read(int(length)))
            self._send(HTTPStatus.OK, reply.encode(), "json")

    def _is_foreign(self) -> bool:
        """A site whose name has been pointed at this machine still sends that name as its Host."""
        hosts, origins = self.headers.get_all("Host", []), self.headers.get_all("Origin", [])
        if len(hosts) != 1 or hosts[0].lower() not in self.server.own_names:
            return True
        return any(origin != f"http://{hosts[0].lower()}" for origin in origins)

    def _send(self, status: HTTPStatus, body: bytes | None = None, kind: str = "txt") -> None:
        body = status.phrase.encode() if body is None else body
        self.send_response(status)
        self.send_header("Content-Type", f"{MEDIA_TYPES[kind]}; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        for name, value in _HEADERS.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)
