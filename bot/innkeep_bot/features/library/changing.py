"""Checking what a server's packs would become, and making that an intent."""

import asyncio
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from innkeep_bot.errands import Visit
from innkeep_bot.store.files import file_id
from innkeep_content import Changes, ContentError, Layer, faults_brought, retirement
from innkeep_content.files import files_in
from innkeep_content.limits import MOST_ON_A_SERVER
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.library import ChangePacks, Pack, Packs, PacksChanged
from innkeep_rules.systems.library.shelving import Change

_SOUND: WeakKeyDictionary[Layer, WeakSet[Layer]] = WeakKeyDictionary()
"""The changes from each that have passed, so that `Apply` does not check its preview again."""


class Proposal(NamedTuple):
    visit: Visit
    packs: Packs
    layer: Layer
    changes: Changes

    async def intent(self, change: Change, pack: str = "") -> ChangePacks:
        server, (library, before, _) = self.visit.server, self.visit.stock
        retired = library.retired
        if self.changes.removes:
            so_far = await server.file(retired) or retirement.NONE
            joined = await asyncio.to_thread(retirement.joined_by, so_far, before, self.layer)
            retired = await server.keep_file(joined, beyond_quota=True)
        summary = PacksChanged(change=change, pack=pack, **self.changes._asdict())
        return ChangePacks(
            version=library.version, packs=self.packs, retired=retired, summary=summary
        )


async def propose(visit: Visit, packs: Packs, unkept: dict[str, bytes] | None = None) -> Proposal:
    """Raises ContentError with every fault that the change would bring."""

    async def files(file: str) -> bytes | None:
        return (unkept or {}).get(file) or await visit.server.file(file)

    library, before, _ = visit.stock
    layer = await visit.game.stockroom.laid(library.ruleset, packs, files, near=before)
    return Proposal(visit, packs, layer, await asyncio.to_thread(_checked, before, layer))


async def propose_file(visit: Visit, name: str, suffix: str, data: bytes) -> tuple[Pack, Proposal]:
    """The file is kept only if it is sound."""
    if not data:
        raise Refused("That file is empty. /content template gives one to fill in.")
    pack = Pack(name=name, suffix=suffix, file=await asyncio.to_thread(file_id, data))
    await asyncio.to_thread(files_in, pack.filename, data)  # Past a limit, it is refused at once.
    proposal = await propose(visit, visit.stock.library.with_pack(pack), {pack.file: data})
    await visit.server.keep_file(data)
    return pack, proposal


def _checked(before: Layer, after: Layer) -> Changes:
    count = after.size
    if count > MOST_ON_A_SERVER:
        raise Refused(
            f"A server's packs can hold {MOST_ON_A_SERVER:,} entries,"
            f" and that would make {count:,}. Remove a pack first."
        )
    if after not in (sound := _SOUND.setdefault(before, WeakSet())):
        if faults := faults_brought(before, after):
            raise ContentError(faults)
        sound.add(after)
    return after.changes_since(before)
