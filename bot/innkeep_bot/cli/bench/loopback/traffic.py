"""What every HTTP request passes through: parsing, the log, the token and injected faults."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

import orjson
from aiohttp import web

from .messages import File
from .wire import UPLOAD_LIMIT, ApiError

API = "/api/v10"
HANG_UP = 599
"""As a fault's status: the connection is closed with no response."""


@dataclass
class Request:
    method: str
    path: str  # without /api/v10
    query: dict[str, str]
    params: dict[str, str] = field(repr=False)
    body: Any = None
    files: list[File] = field(default_factory=list, repr=False)
    status: int = 0
    error: int | None = None  # Discord's JSON error code


@dataclass
class Fault:
    """Answers matching requests in Discord's place, until `times` is 0."""

    method: str
    path: str  # a regular expression, searched for
    status: int  # or HANG_UP
    times: float = 1
    code: int = 0
    after_effect: bool = False  # the request works and only its response is lost
    retry_after: float = 0.05

    def matches(self, request: Request) -> bool:
        wanted = self.times > 0 and self.method == request.method
        return wanted and re.search(self.path, request.path) is not None


Endpoint = Callable[[Request], object]


class Traffic:
    def __init__(self, token: str) -> None:
        self.requests: list[Request] = []
        self.faults: list[Fault] = []
        self._token = token
        self._change = asyncio.Event()

    def changed(self) -> None:
        self._change.set()

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._change.clear()
            await self._change.wait()

    def handler(self, endpoint: Endpoint) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(raw: web.Request) -> web.Response:
            path = raw.path.removeprefix(API)
            request = Request(raw.method, path, dict(raw.query), dict(raw.match_info))
            try:
                await _read(raw, request)
                self._authorise(request, raw.headers.get("Authorization"))
                response = _respond(200, self._run(endpoint, request))
            except ApiError as error:
                request.error = error.body["code"]
                response = _respond(error.status, error.body)
            if response.status == HANG_UP and raw.transport:
                raw.transport.close()
            request.status = response.status
            self.requests.append(request)
            self.changed()
            return response

        return handle

    def _authorise(self, request: Request, header: str | None) -> None:
        has_own_token = request.path.startswith(("/interactions/", "/webhooks/"))
        if not has_own_token and header != f"Bot {self._token}":
            raise ApiError(401, 0, "401: Unauthorized")

    def _run(self, endpoint: Endpoint, request: Request) -> object:
        if any(len(file.data) > UPLOAD_LIMIT for file in request.files):
            raise ApiError(413, 40005, "Request entity too large")
        fault = next((fault for fault in self.faults if fault.matches(request)), None)
        if fault is None:
            return endpoint(request)
        fault.times -= 1
        if fault.after_effect:
            endpoint(request)
        error = ApiError(fault.status, fault.code, "Injected fault")
        if fault.status == 429:
            error.body |= {"retry_after": fault.retry_after, "global": False}
        raise error


async def _read(raw: web.Request, request: Request) -> None:
    if raw.content_type == "application/json":
        request.body = orjson.loads(await raw.read() or b"null")
        return
    for name, part in (await raw.post()).items():
        if isinstance(part, web.FileField):
            with part.file:
                request.files.append(File(part.filename, part.file.read()))
        elif name == "payload_json":
            request.body = orjson.loads(part)


def _respond(status: int, body: object) -> web.Response:
    if body is None:
        return web.Response(status=204)
    # discord.py parses only this exact type, with no charset, and retries a 429 only with Via.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=orjson.dumps(body), headers=headers)
