"""From an attachment to a map that is ready to keep."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from discord import Attachment

from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_content.importers.maps import Upload, check_file_size, import_map
from innkeep_rules.systems.atlas import KeepMap

_READER = ThreadPoolExecutor(1, "maps")
"""One at a time, since the largest image takes hundreds of megabytes while it is read."""


class UploadMap(Errand):
    file: Attachment
    columns: int | None
    name: str

    async def run(self, visit: Visit) -> KeepMap:
        check_file_size(self.file.size)
        upload = Upload(self.file.filename, await fetched(self.file))
        board, picture, remarks = await asyncio.get_running_loop().run_in_executor(
            _READER, import_map, upload, self.columns, self.name
        )
        if picture:
            board = board.but(picture=await visit.server.keep_file(picture))
        return KeepMap(board=board, remarks=remarks)
