"""Whether a server still has the bot, noted beside its save, and deleting one that has not."""

import shutil
from pathlib import Path

from pydantic import BaseModel

from . import backups, disk, saves
from .errors import about

SUFFIX = ".json"


class Standing(BaseModel):
    bot: int
    """The application that was last in the server. Only its absence is a removal."""
    removed: int | None = None
    """Since when."""


def read(save: Path) -> Standing | None:
    return disk.read_json(save.with_suffix(SUFFIX), Standing)


def write(save: Path, standing: Standing) -> None:
    disk.write_json(save.with_suffix(SUFFIX), standing)


def delete_server(save: Path) -> None:
    """The note goes last, so that a deletion that is cut short is taken up again."""
    with about(save):
        if (folder := backups.folder_of(save)).exists():
            shutil.rmtree(folder)
        save.unlink(missing_ok=True)
        saves.remove_log(save)
        save.with_suffix(SUFFIX).unlink(missing_ok=True)
