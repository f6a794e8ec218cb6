"""The gateway: identify, heartbeat, dispatch and resume, per shard."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import orjson
from aiohttp import WSMsgType, web

from .servers import Server
from .wire import APPLICATION, BOT_USER, Json, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


@dataclass(eq=False)
class Session:
    socket: web.WebSocketResponse
    shard: int
    shard_count: int
    id: str = field(default_factory=lambda: str(snowflake()))
    events: list[str] = field(default_factory=list)
    ready_at: int | None = None  # the sequence number of the last event of start-up
    ready: bool = False

    async def dispatch(self, name: str, data: Json) -> None:
        frame = {"op": DISPATCH, "t": name, "s": len(self.events) + 1, "d": data}
        self.events.append(orjson.dumps(frame).decode())
        # With the bot away, the event waits for a resume or is lost, as on Discord.
        with suppress(ConnectionError):
            await self.socket.send_str(self.events[-1])


class Gateway:
    def __init__(self, token: str, servers: list[Server], changed: Callable[[], None]) -> None:
        self.url = ""
        self.sessions: list[Session] = []  # one per IDENTIFY, oldest first
        self.resumes = 0
        self._door = asyncio.Lock()
        self._token = token
        self._servers = servers
        self._changed = changed

    async def dispatch(self, server: Server, name: str, data: Json) -> None:
        """Send an event to the newest session of the server's shard."""
        for session in reversed(self.sessions):
            if session.shard == server.shard(session.shard_count):
                return await session.dispatch(name, data)
        raise ConnectionError(f"No process has connected the shard of {server.name}")

    async def drop(self, code: int = 4000) -> None:
        """Close every connection. With the default code, a bot resumes."""
        for session in list(self.sessions):
            await session.socket.close(code=code)

    @asynccontextmanager
    async def down(self) -> AsyncIterator[None]:
        """Drop every connection, and leave new ones hanging until the block ends."""
        async with self._door:
            await self.drop()
            yield

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        async with self._door:
            await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41_250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    packet = orjson.loads(frame.data)
                    await self._receive(socket, packet["op"], packet["d"])
                    self._changed()
        return socket

    async def _receive(self, socket: web.WebSocketResponse, op: int, data: Any) -> None:
        if op == HEARTBEAT:
            for session in self.sessions:
                if session.socket is socket and session.ready_at and data:
                    session.ready |= data >= session.ready_at
            await socket.send_json({"op": ACK, "d": None})
        elif op in {IDENTIFY, RESUME} and data["token"] != self._token:
            await socket.close(code=4004)
        elif op == IDENTIFY:
            await self._identify(socket, data.get("shard", [0, 1]))
        elif op == RESUME:
            await self._resume(socket, data["session_id"], data["seq"])

    async def _identify(self, socket: web.WebSocketResponse, shard: list[int]) -> None:
        session = Session(socket, shard[0], shard[1])
        self.sessions.append(session)
        servers = [each for each in self._servers if each.shard(shard[1]) == shard[0]]
        ready = {
            "v": 10,
            "user": BOT_USER,
            "application": APPLICATION,
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "guilds": [{"id": str(server.id), "unavailable": True} for server in servers],
        }
        await session.dispatch("READY", ready)
        for server in servers:
            await session.dispatch("GUILD_CREATE", server.payload())
        # The heartbeat that this asks for proves that the bot has read all of the above.
        session.ready_at = len(session.events)
        await socket.send_json({"op": HEARTBEAT, "d": None})

    async def _resume(self, socket: web.WebSocketResponse, session_id: str, seen: int) -> None:
        session = next((each for each in self.sessions if each.id == session_id), None)
        if session is None:
            await socket.send_json({"op": INVALID_SESSION, "d": False})
            return
        while seen < len(session.events):
            await socket.send_str(session.events[seen])
            seen += 1
        session.socket = socket
        await session.dispatch("RESUMED", {})
        self.resumes += 1
