"""Dealing saves out afresh among the folders of processes that are all stopped."""

import filecmp
import os
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from . import backups, disk, saves, standing
from .errors import StoreError, about
from .holding import STAMP, Stamp, gate
from .shards import ALL, Shards

_PART = ".part"

Layout = dict[Path, Shards]


def dealt(count: int, folders: list[Path], emptied: list[Path]) -> Layout:
    """Shards go round the folders in turn, as they go round the processes."""
    if count < len(folders):
        raise StoreError(f"{len(folders)} folders need at least as many shards.")
    layout = {
        folder.resolve(): Shards.of(count, range(index, count, len(folders)))
        for index, folder in enumerate(folders)
    }
    layout |= {folder.resolve(): Shards(count, ()) for folder in emptied}
    if len(layout) < len(folders) + len(emptied):
        raise StoreError("A folder is named twice.")
    for folder in emptied:
        if not folder.is_dir():
            raise StoreError(f"{folder} is not a folder.")
    return layout


def reshard(layout: Layout, *, lost: bool = False) -> set[int]:
    """Returns the servers that moved. No bot starts in a folder until all is in its place."""
    with ExitStack() as gates:
        for folder in layout:
            with about(folder):
                folder.mkdir(parents=True, exist_ok=True)
            if gates.enter_context(gate(folder)):
                raise StoreError(f"Innkeep is running in {folder}. Stop every process first.")
        stamps = {folder: disk.read_json(folder / STAMP, Stamp) for folder in layout}
        if not lost:
            _require_all([stamp for stamp in stamps.values() if stamp], layout)
        moves = _planned(layout)
        for folder, shards in layout.items():
            disk.write_json(folder / STAMP, Stamp(shards=shards, resharding=list(layout)))
        for _, source, target in moves:
            with about(source):
                _move(source, target)
        for folder, shards in layout.items():
            _tidy(folder, shards)
            disk.write_json(folder / STAMP, Stamp(shards=shards))
    return {server for server, _, _ in moves}


def _require_all(stamps: list[Stamp], layout: Layout) -> None:
    """A folder that is left out would have its servers started afresh."""
    begun = {folder for stamp in stamps for folder in stamp.resharding}
    if missing := sorted(begun - layout.keys()):
        raise StoreError(f"The move that did not finish also had {missing[0]}. Name that too.")
    if stamps and not begun and not ALL.within(*(stamp.shards for stamp in stamps)):
        held = "; ".join(str(stamp.shards) for stamp in stamps)
        raise StoreError(
            f"These folders have only {held}. Name the others too, with --from if they are to be"
            " emptied, or give --lost if they are gone for good."
        )


def _planned(layout: Layout) -> list[tuple[int, Path, Path]]:
    """A file that is in two places must be the same in both, as after a move that was cut short."""
    moves, copies = [], defaultdict(list)
    for folder in layout:
        for server, path in _files_in(folder):
            home = next(each for each, shards in layout.items() if shards.has(server))
            copies[target := home / path.relative_to(folder)].append(path)
            if home != folder:
                moves.append((server, path, target))
    for first, *others in copies.values():
        for other in others:
            with about(other):
                if not filecmp.cmp(first, other, shallow=False):
                    raise StoreError(
                        f"{first} and {other} differ. Move the one that you do not want out of"
                        " its folder, and run this again."
                    )
    return moves


def _files_in(folder: Path) -> Iterator[tuple[int, Path]]:
    for suffix in (".sqlite-wal", ".sqlite", standing.SUFFIX):
        for server in saves.ids_in(folder, suffix):
            yield server, folder / f"{server}{suffix}"
    for path in sorted((folder / backups.FOLDER).glob("*/*")):
        if path.parent.name.isdecimal() and path.is_file() and path.suffix != _PART:
            yield int(path.parent.name), path


def _move(source: Path, target: Path) -> None:
    """The source goes only once the target would outlast a power cut."""
    disk.make_folder(target.parent)
    if not target.exists():
        try:
            os.link(source, target)
        except OSError:  # It is on another volume.
            disk.put_in_place(shutil.copyfile(source, target.with_suffix(_PART)), target)
    disk.sync_folder(target.parent)
    source.unlink()
    disk.sync_folder(source.parent)


def _tidy(folder: Path, shards: Shards) -> None:
    """What is left of the servers that have gone: empty folders, and indexes of their logs."""
    with about(folder):
        for server in saves.ids_in(folder, ".sqlite-shm"):
            if not shards.has(server):
                saves.remove_log(saves.path_of(folder, server))
        for kept in (folder / backups.FOLDER).glob("*/"):
            if not any(kept.iterdir()):
                kept.rmdir()
