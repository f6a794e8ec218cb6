"""`innkeep db backup`, `backups`, `restore` and `reshard`."""

import asyncio
import time
from pathlib import Path

from innkeep_bot.clocks.uptime import share_latest
from innkeep_bot.store import Backup, StoreError, backups, resharding, restoring, saves
from innkeep_bot.store.holding import finished_stamp, gate
from innkeep_rules.kernel import Refused

from .printing import Fields, moment


def backed_up(chosen: list[Path]) -> tuple[list[Fields], list[str]]:
    """One that fails keeps no other from its backup."""
    taken, failures = [], []
    for save in chosen:
        with gate(save.parent):
            finished_stamp(save.parent)
            try:
                taken.append(_described(save, backups.take(save, "manual", int(time.time()))))
            except StoreError as error:
                failures.append(str(error))
    return taken, failures


def kept(save: Path) -> list[Fields]:
    return [_described(save, backup) for backup in backups.listed(save)]


def restored(save: Path, sources: list[str]) -> Fields:
    # These load all of the rules, which the other verbs here do without.
    from innkeep_bot.custody.restoring import prepare
    from innkeep_content import built_in_rules

    named = {backup.name: backup.path for backup in backups.listed(save)}
    paths = [named.get(source, Path(source)) for source in sources]
    for path in paths:
        if not path.is_file():
            raise Refused(f"{path} is no file and no backup. See: innkeep db backups {save.stem}")
        if saves.log_of(path).exists():
            raise Refused(
                f"{path} is in use, or has changes in {saves.log_of(path).name}. Take a backup of"
                " it with `innkeep db backup`, and restore that."
            )
    with saves.scratch(save) as folder:
        asyncio.run(prepare(paths, vetted := folder / save.name, save, built_in_rules()))
        safety = restoring.restore(save, vetted, int(time.time()))
    return {"server": int(save.stem), "restored": sources[0], "backup": safety and safety.name}


def resharded(count: int, folders: list[Path], emptied: list[Path], *, lost: bool) -> list[Fields]:
    layout = resharding.dealt(count, folders, emptied)
    moved = resharding.reshard(layout, lost=lost)
    share_latest(layout)
    return [
        {
            "folder": str(folder),
            "shard_count": count,
            "shard_ids": list(range(index, count, len(folders))) if index < len(folders) else [],
            "servers": len(servers := saves.ids_in(folder)),
            "moved_in": len(moved.intersection(servers)),
        }
        for index, folder in enumerate(layout)
    ]


def _described(save: Path, backup: Backup) -> Fields:
    return {
        "server": int(save.stem),
        "name": backup.name,
        "at": moment(backup.at),
        "why": backup.why,
        "bytes": backup.size,
        "path": str(backup.path),
    }
