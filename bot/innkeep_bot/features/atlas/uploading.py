"""From an attachment to a map that is ready to keep."""

import asyncio
from functools import partial
from importlib import import_module

from discord import Attachment

from innkeep_bot import worker
from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.atlas import KeepMap

TOO_HEAVY = "That map takes too much memory to read. Export it smaller, or with a JPEG image."


class UploadMap(Errand):
    file: Attachment
    columns: int | None
    name: str

    async def run(self, visit: Visit) -> KeepMap:
        # Only a server that uploads a map pays the 5 MiB of the readers.
        maps = await asyncio.to_thread(import_module, "innkeep_content.importers.maps")
        maps.check_file_size(self.file.size)
        upload = maps.Upload(self.file.filename, await fetched(self.file))
        try:
            found = await worker.result(partial(maps.import_map, upload, self.columns, self.name))
        except MemoryError:
            raise Refused(TOO_HEAVY) from None
        board, picture, remarks = found
        if picture:
            board = board.but(picture=await visit.server.keep_file(picture))
        return KeepMap(board=board, remarks=remarks)
