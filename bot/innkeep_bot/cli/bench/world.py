"""`tick`, `tick_cost` and `catch_up`: time passing for characters in the world, on a real file."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

import d20

from innkeep_bot.features import FEATURES
from innkeep_bot.game import Game
from innkeep_bot.store.writes import Batch
from innkeep_bot.ui.features import Gallery
from innkeep_content import built_in
from innkeep_content.reading import read_pack
from innkeep_rules.kernel import Caller, Intent, Request, Rules
from innkeep_rules.systems import characters, effects, world
from innkeep_rules.systems.creatures import Player, player_key
from innkeep_rules.vocabulary import TICK

from .timing import seconds_per_call

DUE, AMONG = 1000, 100_000
ROUNDS = 9
MINUTE, YEAR = 60, 365 * 86_400

_PACK = {"moor/rooms/heath.toml": b"start = true"}
_ROWS_IN_A_WRITE = 5000


class Moor:
    """One server, with a clock that stands still until it is moved."""

    def __init__(self, folder: Path) -> None:
        base = built_in()
        layer = base.under(read_pack("moor", _PACK, base.registry.domains))
        rules = Rules(layer.registry, layer.catalogue)
        self._now = 1_800_000_000
        self.game = Game(folder, rules, Gallery(FEATURES), clock=lambda: self._now)
        self._server = self.game.servers[1]

    async def add_poisoned(self, count: int) -> None:
        """Copies of one explorer, who regenerates more slowly than the poison works."""
        await self._play(characters.MakeQuick(name="Ada", classes="Fighter 1", hp=40))
        await self._play(world.Explore())
        await self._play(effects.GiveEffect(targets=["Ada"], effect="poison", duration="400d"))
        await self._copy(count - 1, "due", later_by=0)

    async def add_dormant(self, count: int) -> None:
        """Effects that are not due for a year."""
        await self._copy(count, "dormant", later_by=YEAR)

    async def wait(self, seconds: int) -> float:
        """The CPU seconds, in all threads, until that much time has passed and is on disk."""
        self._now += seconds
        start = process_time()
        await self.game.advance(self._server)
        await self._server.stored()
        return process_time() - start

    async def restart(self) -> None:
        await self.game.servers.close()
        self._server.state = None

    async def _play(self, intent: Intent) -> None:
        await self.game.submit(self._server, Request(intent, Caller(1, manages_server=True), "s1"))

    async def _copy(self, count: int, prefix: str, later_by: int) -> None:
        state, database = await self._server.loaded(), await self._server.database()
        rows = state.rows[state.get(Player, player_key(1)).active].values()
        wanted = [row for row in rows if row.body and (row.due or not later_by)]
        batch = Batch()
        for number in range(count):
            for row in wanted:
                key, due = f"{prefix}{number}", row.due and row.due + later_by
                body = (row.body or "").replace(f'"{row.key}"', f'"{key}"')
                batch.values += ("record", key, row.kind, body, row.revision, due)
            if len(batch.values) > _ROWS_IN_A_WRITE or number == count - 1:
                await database.write(batch)
                batch = Batch()

    async def reread(self) -> None:
        """The copies were written behind the game's back."""
        async with self._server.closed():
            pass


@asynccontextmanager
async def _moor(poisoned: int, dormant: int = 0) -> AsyncIterator[Moor]:
    with TemporaryDirectory() as folder:
        moor = Moor(Path(folder))
        try:
            await moor.add_poisoned(poisoned)
            await moor.add_dormant(dormant)
            await moor.reread()
            await moor.wait(TICK)
            yield moor
        finally:
            await moor.game.servers.shut()


def tick() -> float:
    async def measure() -> float:
        async with _moor(DUE, AMONG - DUE) as large, _moor(DUE) as small:
            return median([await large.wait(TICK) / await small.wait(TICK) for _ in range(ROUNDS)])

    return asyncio.run(measure())


def tick_cost() -> float:
    def one_roll() -> float:
        return seconds_per_call(lambda: str(d20.roll("1d20+5")), 5000)

    async def measure() -> float:
        async with _moor(DUE, AMONG - DUE) as moor:
            return median([await moor.wait(TICK) / DUE / one_roll() for _ in range(ROUNDS)])

    return asyncio.run(measure())


def catch_up() -> float:
    async def down_for(seconds: int) -> float:
        async with _moor(1) as moor:
            await moor.restart()
            return await moor.wait(seconds)

    async def measure() -> float:
        return median([await down_for(YEAR) / await down_for(MINUTE) for _ in range(ROUNDS)])

    return asyncio.run(measure())
