"""Finding the saves that a command is about."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from innkeep_bot.hosting.placement import NOT_UTF_8, Folder
from innkeep_bot.store import backups, saves
from innkeep_bot.store.holding import finished_stamp, gate
from innkeep_rules.kernel import Refused


def chosen(data_dir: Path | None, servers: list[int] | None = None) -> list[Path]:
    """With none named, all of them, and those of which only backups are left."""
    folder = _folder(data_dir)
    if not servers:
        lost = (kept.name for kept in (folder / backups.FOLDER).glob("*/"))
        servers = sorted({*saves.ids_in(folder), *map(int, filter(str.isdecimal, lost))})
        return list(filter(_is_known, (saves.path_of(folder, server) for server in servers)))
    return [save_of(folder, server) for server in servers]


def save_of(data_dir: Path | None, server: int, *, new: bool = False) -> Path:
    save = saves.path_of(_folder(data_dir), server)
    if server < 0 or not (new or _is_known(save)):
        raise Refused(f"{save.parent} has no save of server {server}. See: innkeep db list")
    return save


@contextmanager
def alone_with(save: Path) -> Iterator[None]:
    """A bot keeps its servers in memory, so it would neither see a change nor keep it."""
    server = int(save.stem)
    with gate(save.parent) as running:
        if any(shards.has(server) for shards in running):
            raise Refused(
                f"Innkeep is serving {server}, and this is not safe beside it. Stop it first, or"
                " use /gm or /admin in Discord."
            )
        if (stamp := finished_stamp(save.parent)) and not stamp.shards.has(server):
            raise Refused(f"{save.parent} has {stamp.shards}, and {server} is another shard's.")
        yield


def _is_known(save: Path) -> bool:
    return save.exists() or bool(backups.listed(save))


def _folder(data_dir: Path | None) -> Path:
    try:
        folder = data_dir or Folder().data_dir
    except UnicodeDecodeError:
        raise Refused(NOT_UTF_8) from None
    if not folder.is_dir():
        raise Refused(f"{folder} is not a folder. Set INNKEEP_DATA_DIR or give --data-dir.")
    return folder
