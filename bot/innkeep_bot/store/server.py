"""One server's state in memory, and keeping it in step with its file."""

import asyncio
import math
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, TypeVar

from innkeep_rules.kernel import MUCH_TEXT, SERVER, Missing, Outcome, Row, State
from innkeep_rules.systems.library import SwitchRuleset

from . import quotas
from .database import ENTRY
from .errors import StoreError
from .freeing import let_go
from .server_file import ServerFile
from .snapshot import SMALL, Snapshot
from .stuck import Stuck
from .writes import Post

if TYPE_CHECKING:
    from .servers import Servers

KEYS_PER_READ = 500

T = TypeVar("T")


class Server(ServerFile):
    """Its methods are for whoever holds `lock`.

    `state` runs ahead of the disk by the unwritten batches, so nothing that was read from it may be
    shown until `latest_batch` is stored. If one fails, the state is dropped along with every later
    batch, and read again from what the disk holds.
    """

    def __init__(self, server_id: int, shelf: "Servers") -> None:
        super().__init__(server_id, shelf)
        self.state: State | None = None
        self.seed = ""
        self.due: float = 0
        """No timer rings before this game time."""
        self.wake_at: float = 0
        """The same on the wall clock."""
        self.stuck = Stuck()
        self.stopped_at: int | None = None
        """Since when the bot has not been in it. Its game time stands still meanwhile."""
        self.size = 0
        """Of its records, or 0 where that must be measured again."""
        self.has_posts = False
        self.own_entries = 0
        """How much content of its own is in memory along with `state`."""
        self._snapshot: Snapshot | None = None

    def stop(self, wall: int) -> None:
        self.stopped_at, self.wake_at, self.has_posts = wall, math.inf, False

    async def loaded(self) -> State:
        if self.state is None:
            self._snapshot = None
            head = await (await self.database()).head(self.size)
            self.seed, self.size, self.has_posts = head.seed, head.size, bool(head.posts)
            state = State(self._shelf.kinds, head.sequence, head.at)
            await self.load(state, [SERVER])
            self.state, self.due = state, math.inf if head.due is None else head.due
        return self.state

    async def load(self, state: State, keys: list[str]) -> None:
        """Load these keys and those that they link to."""
        while keys:
            batch, keys = keys[:KEYS_PER_READ], keys[KEYS_PER_READ:]
            rows = await self._read(state, batch)
            is_much = sum(len(row.body or "") for row in rows) > MUCH_TEXT
            parsed = await asyncio.to_thread(state.parsed, rows) if is_much else state.parsed(rows)
            linked = state.take_in(batch, parsed)
            keys = [key for key in dict.fromkeys(keys + linked) if key not in state.records]
            self._shelf.cache.loads += len(batch)

    async def soonest(self, kinds: Sequence[str], limit: int) -> list[tuple[int, str, str]]:
        """The first timers of these kinds, once everything that has been decided is stored."""
        await self.stored()
        if (state := self.state) and (snapshot := await self._snapshot_for(state)):
            return snapshot.timers(state, kinds)[:limit]
        return await (await self.database()).soonest(kinds, limit)

    def unload(self) -> None:
        if self.state:
            _let_go_of(self.state)
        self.state = self._snapshot = None

    async def attempt(self, work: Callable[[State], T], *, in_a_thread: bool = False) -> T:
        """Run `work` again, with one more key loaded, for as long as it finds one missing."""
        state = self.state or await self.loaded()
        while True:
            try:
                result = await asyncio.to_thread(work, state) if in_a_thread else work(state)
            except Missing as missing:
                await self.load(state, [missing.key])
                await asyncio.sleep(0)  # That may not have waited, and there may be many tries.
            else:
                if state is not self.state:
                    raise StoreError(f"{self.path.name}: an earlier write failed meanwhile")
                return result

    async def stage(self, outcome: Outcome, once: str | None, posts: list[Post]) -> None:
        """Raises Refused if a member asked for it and the server has no room."""
        assert self.state
        grown = quotas.growth(self.state, outcome)
        if outcome.caller.user:
            quotas.check_room(self.size, grown)
        batch = await self._open_batch()
        self.size += grown
        batch.add_decision(self.state, outcome, once)
        self._shelf.pace.unwritten += 1
        outcome.apply(self.state)
        for row in outcome.rows:
            if row.due is not None and row.due < self.due:
                self.due = row.due
        if posts:
            await self.post(posts)
        if type(intent := outcome.intent) is SwitchRuleset and intent.swap:
            batch.add_swap(intent.swap)
            outdated, self.state = self.state, None  # Nearly all of it is another game's.
            await self.loaded()
            _let_go_of(outdated)  # Only now, since the caller holds it until this returns.

    async def post(self, posts: Iterable[Post]) -> None:
        (self._filling or await self._open_batch()).add_posts(posts)
        self.has_posts = True

    async def _read(self, state: State, keys: list[str]) -> list[Row]:
        in_the_journal = any(key.startswith(ENTRY) for key in keys)
        if not in_the_journal and (snapshot := await self._snapshot_for(state)):
            return snapshot.read(keys)
        return await (await self.database()).read(keys)

    async def _snapshot_for(self, state: State) -> Snapshot | None:
        """None while `loaded` is under way, since an idle server needs no more than that."""
        if state is not self.state or self.size > SMALL:
            return None
        self._snapshot = self._snapshot or Snapshot(await (await self.database()).read_all())
        return self._snapshot

    def _forget(self) -> None:
        self.unload()
        self.wake_at = self.size = 0


def _let_go_of(state: State) -> None:
    let_go([*state.records.values(), *state.rows.values()])
