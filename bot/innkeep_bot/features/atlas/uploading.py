"""From an attachment to a map that is ready to keep."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from importlib import import_module
from typing import TypeVar

from discord import Attachment

from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_rules.kernel import Refused
from innkeep_rules.systems.atlas import KeepMap

T = TypeVar("T")

_READER = ThreadPoolExecutor(1, "maps")
"""One at a time, since the largest image takes hundreds of megabytes while it is read."""


class UploadMap(Errand):
    file: Attachment
    columns: int | None
    name: str

    async def run(self, visit: Visit) -> KeepMap:
        # Only a server that uploads a map pays the 5 MiB of the readers.
        maps = await asyncio.to_thread(import_module, "innkeep_content.importers.maps")
        maps.check_file_size(self.file.size)
        upload = maps.Upload(self.file.filename, await fetched(self.file))
        board, picture, remarks = await asyncio.get_running_loop().run_in_executor(
            _READER, _read_apart, partial(maps.import_map, upload, self.columns, self.name)
        )
        if picture:
            board = board.but(picture=await visit.server.keep_file(picture))
        return KeepMap(board=board, remarks=remarks)


def _read_apart(read: Callable[[], T]) -> T:
    """In a process of its own. In a thread, parsing a large file holds up every server's play."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        try:
            return process.submit(read).result()
        except BrokenExecutor as error:
            raise Refused("That map could not be read to its end. Try a smaller one.") from error
