"""A real bot process, connected to the double."""

import asyncio
import os
import signal
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from .gateway import Gateway, Session
from .servers import Server

_START_SECONDS = 60
_STOP_SECONDS = 15


class BotExited(Exception):
    """The process ended before it was ready."""

    def __init__(self, returncode: int, log: str) -> None:
        super().__init__(f"The bot exited with {returncode}:\n{log}")
        self.returncode = returncode
        self.log = log


class BotProcess:
    def __init__(
        self, argv: Sequence[str], settings: Mapping[str, str], gateway: Gateway, log_file: Path
    ) -> None:
        self.argv = list(argv)
        self.settings = dict(settings)
        self.data_dir = Path(settings["INNKEEP_DATA_DIR"])
        self._gateway = gateway
        self._log_file = log_file
        self._process: asyncio.subprocess.Process | None = None

    @property
    def process(self) -> asyncio.subprocess.Process:
        if self._process is None:
            raise RuntimeError("The bot has not been started")
        return self._process

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    @property
    def log(self) -> str:
        """Standard output and error, of every run so far."""
        return self._log_file.read_text(encoding="utf-8", errors="replace")

    @property
    def usage(self) -> psutil.Process:
        return psutil.Process(self.process.pid)

    def save_of(self, server: Server) -> Path:
        return self.data_dir / f"{server.id}.sqlite"

    def mebibytes(self) -> float:
        """Resident memory."""
        return self.usage.memory_info().rss / 2**20

    def cpu_seconds(self) -> float:
        """User and system time of all threads. Linux counts it in steps of 10 ms."""
        times = self.usage.cpu_times()
        return times.user + times.system

    async def start(self) -> None:
        """Run it, and wait until each of its shards has read its servers.

        discord.py calls `on_ready` only `guild_ready_timeout` after that.
        """
        if self.running:
            raise RuntimeError("The bot is already running")
        earlier = len(self._gateway.sessions)
        inherited = {key: value for key, value in os.environ.items() if key[:8] != "INNKEEP_"}
        with self._log_file.open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self.argv,
                env=inherited | {"PYTHONUNBUFFERED": "1"} | self.settings,
                stdin=asyncio.subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        for _ in range(_START_SECONDS * 200):
            if self._has_all_shards(self._gateway.sessions[earlier:]):
                return
            if self.process.returncode is not None:
                raise BotExited(self.process.returncode, self.log)
            await asyncio.sleep(1 / 200)
        await self.kill()
        raise TimeoutError(f"The bot was not ready in {_START_SECONDS} s:\n{self.log}")

    async def kill(self) -> int:
        """SIGKILL, as in a crash. Returns the exit code."""
        with suppress(ProcessLookupError):
            self.process.kill()
        return await self.process.wait()

    async def terminate(self) -> int:
        """SIGTERM, as in a deploy. Returns the exit code."""
        with suppress(ProcessLookupError):
            self.process.send_signal(signal.SIGTERM)
        try:
            return await asyncio.wait_for(self.process.wait(), _STOP_SECONDS)
        except TimeoutError:
            await self.kill()
            raise TimeoutError(f"The bot outlived SIGTERM:\n{self.log}") from None

    async def restart(self) -> None:
        """SIGKILL it if it is running, and start it again on the same data."""
        await self.kill()
        await self.start()

    def _has_all_shards(self, sessions: list[Session]) -> bool:
        if not sessions:
            return False
        listed = self.settings.get("INNKEEP_SHARD_IDS")
        wanted = map(int, listed.split(",")) if listed else range(sessions[0].shard_count)
        return {session.shard for session in sessions if session.ready}.issuperset(wanted)
