"""Each server's catalogue: its own packs, laid over those of its ruleset."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple
from weakref import WeakValueDictionary

from innkeep_bot.store import Server, StoreError, let_go, let_go_after
from innkeep_content import Layer, built_in, retirement, rulesets
from innkeep_content.building import BuiltPack
from innkeep_content.files import files_in
from innkeep_content.limits import MOST_ENTRIES
from innkeep_content.reading import Pack, read_pack
from innkeep_content.zips import UnreadablePack
from innkeep_rules.kernel import SERVER, Refused, Rules
from innkeep_rules.systems.library import Library, Packs
from innkeep_rules.systems.library import Pack as Upload

RECENT = 8
"""Layers that stay built with no server using them, as between a preview and its `Apply`.

Beside the latest, they hold no more entries together than one pack can.
"""

Files = Callable[[str], Awaitable[bytes | None]]

log = logging.getLogger(__name__)


class NotInstalled(Refused, StoreError):
    """A server's ruleset is gone. Nothing is decided there, so its file stays as it is."""


class Stock(NamedTuple):
    library: Library
    layer: Layer
    rules: Rules


class Stockroom:
    def __init__(self, rules: Rules) -> None:
        self._plain = Stock(Library.blank, built_in(), rules)
        self._layers: WeakValueDictionary[tuple[str, Packs], Layer] = WeakValueDictionary()
        self._built: WeakValueDictionary[tuple[str, Upload], BuiltPack] = WeakValueDictionary()
        self._recent: deque[Layer] = deque(maxlen=RECENT)

    async def of(self, server: Server) -> Stock:
        """For whoever holds the server's lock. It is kept for as long as the server's state is."""
        state = server.state or await server.loaded()
        library, kept = state.get(Library, SERVER), state.records[SERVER].kept
        stock: Stock = kept.get(Stock, self._plain)
        if stock.library is not library:
            if library.ruleset not in rulesets():
                log.error("Server %s: its ruleset %s is not installed", server.id, library.ruleset)
            stock = await self.stocked(library, (await server.database()).file)
            for fault in stock.layer.faults:
                log.warning("Server %s: content is left out: %s", server.id, fault)
            let_go(state.forget_derived())
            kept[Stock] = stock
            server.own_entries = stock.layer.size
        return stock

    async def laid(
        self, ruleset: str, packs: Packs, files: Files, near: Layer | None = None
    ) -> Layer:
        """It shares with a layer that is `near` it whatever the change leaves alone."""
        _refuse_if_gone(ruleset)
        if (layer := self._layers.get((ruleset, packs))) is None:
            near = near if near and packs else await asyncio.to_thread(built_in, ruleset)
            stack: list[BuiltPack] = []
            for pack in packs:
                built = self._built.get((ruleset, pack))
                if built is None or not await asyncio.to_thread(built.fits, [near.base, *stack]):
                    data = await _needed(files, pack.file)
                    built = await asyncio.to_thread(_built, near, stack, pack.filename, data)
                    self._built[ruleset, pack] = built
                    let_go_after(built, _parts_of(built))
                stack.append(built)
            layer = self._layers[ruleset, packs] = near.restacked(stack)
        self._recent.append(layer)
        while len(self._recent) > 1 and sum(each.size for each in self._recent) > MOST_ENTRIES:
            self._recent.popleft()
        return layer

    async def stocked(self, library: Library, files: Files) -> Stock:
        layer = await self.laid(library.ruleset, library.packs, files)
        retired = await _needed(files, library.retired) if library.retired else retirement.NONE
        catalogue = await asyncio.to_thread(retirement.in_play, layer, retired, library.formerly)
        return Stock(library, layer, Rules(layer.registry, catalogue))


def _refuse_if_gone(ruleset: str) -> None:
    if ruleset not in rulesets():
        raise NotInstalled(
            f"This server plays by the ruleset {ruleset}, which is no longer installed."
            " Its game is kept as it was, and goes on once Innkeep's host installs that again."
        )


async def _needed(files: Files, file: str) -> bytes:
    if (data := await files(file)) is None:
        raise StoreError(f"{file} is missing")
    return data


def _built(near: Layer, below: list[BuiltPack], filename: str, data: bytes) -> BuiltPack:
    """A pack that can no longer be read is left out, so that its server can still play."""
    layer = near.restacked(below)
    try:
        files = files_in(filename, data)
        pack = read_pack(filename, files, layer.registry.domains, layer.catalogue)
    except UnreadablePack as error:
        pack = Pack(faults=[f"{filename}: {error}"])
    return layer.under(pack).packs[-1]


def _parts_of(built: BuiltPack) -> list[object]:
    """Its tables come last, and so are freed first, while its entries are still held here."""
    return [*(entry for table in built.entries.values() for entry in table.values()), vars(built)]
