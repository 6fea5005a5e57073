"""The HTTP server: the page's files, and one route for its jobs. It serves this computer only."""

import json
import mimetypes
import os
import socket
from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HttpRequest
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Send

from ..base.errors import InputError, LimitError
from ..render.html import STYLE
from .lanes import Lane, prepare_workers
from .request import MAX_BODY_BYTES, Request

_LOOPBACK = "127.0.0.1"
_READING_JOBS = ("catalog", "text", "preview")
_SECONDS_TO_READ = 30
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    # The renderer sizes wide tables by an attribute, and gives figures as data.
    "style-src-attr 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    ("Content-Security-Policy", _POLICY),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
    ("Cache-Control", "no-cache"),
]


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        raise InputError(
            f"port {port} cannot be used ({os.strerror(error.errno or 0)}): if exactgames is not "
            "serving there already, give another --port"
        ) from None


def serve(listener: socket.socket) -> None:
    """Until Ctrl-C, which then raises KeyboardInterrupt."""
    prepare_workers()
    mimetypes.add_type("text/javascript", ".js")  # which Windows may have as plain text
    # Reading has a lane of its own, so that long work never holds up the preview.
    lanes = Lane(2), Lane(3)

    class Server(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            for lane in lanes:
                lane.close()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        _application(*lanes), headers=_HEADERS, log_level="error", ws="none", lifespan="off"
    )
    Server(config).run([listener])


def _application(reading: Lane, working: Lane) -> Starlette:
    async def job(http: HttpRequest) -> Response:
        own_origin = f"http://{http.headers['host']}"
        if http.headers.get("origin", own_origin) != own_origin:
            return JSONResponse({"error": "only the page itself may ask"}, 403)
        try:
            request = Request.from_json(await http.body())
        except InputError as error:
            status = 413 if isinstance(error, LimitError) else 400
            return Response(json.dumps({"error": str(error)}), status)
        except ClientDisconnect:
            return Response(status_code=400)
        if request.job in _READING_JOBS:
            return _Lines(reading.run(request, _SECONDS_TO_READ))
        # A search stops itself at its limit. Its proof may take as long again, and so may its page.
        return _Lines(working.run(request, 3 * int(request.time_limit)))

    routes = [
        Route("/job", job, methods=["POST"]),
        Route("/document.css", Response(STYLE, media_type="text/css")),
        Mount("/", StaticFiles(directory=Path(__file__).with_name("static"), html=True)),
    ]
    hosts = Middleware(TrustedHostMiddleware, allowed_hosts=[_LOOPBACK, "localhost"])
    return Starlette(routes=routes, middleware=[hosts], max_body_size=MAX_BODY_BYTES)


class _Lines(StreamingResponse):
    """A line of JSON for each message. If the connection closes, so does the source of messages."""

    def __init__(self, messages: AsyncGenerator[dict[str, Any]]) -> None:
        lines = (json.dumps(message) + "\n" async for message in messages)
        super().__init__(lines, media_type="application/x-ndjson")
        self._messages = messages

    async def stream_response(self, send: Send) -> None:
        async with aclosing(self._messages):
            await super().stream_response(send)
