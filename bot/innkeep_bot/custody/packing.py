"""Zips that fit Discord's limit. What is too large for one runs on, by the same name, in the next.

Each part is a whole zip, with a label that says which part of what it is.
"""

import secrets
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import Field

from innkeep_rules.kernel import Model, Refused

LABEL, SAVE = "innkeep.json", "save.sqlite"
CHUNK = 2**14
EFFORT = 3
"""Of the compressor. Its usual 6 takes twice as long to save a tenth."""
SLACK = 2**17
"""For what the compressor holds back, and for a zip's own bookkeeping."""
PER_MEMBER = 256
LARGEST_LABEL = 2**20
LARGEST_SAVE = 600 * 2**20
"""Limit on backups: an uploaded backup once it is unpacked, in bytes."""
MOST_PARTS = 100
SQLITE = b"SQLite format 3\0"

SEND_A_BACKUP = "Send a file from /admin backup, just as it came."
NOT_A_BACKUP = f"That is not a backup. {SEND_A_BACKUP}"
_BROKEN_ZIP = (
    BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error,
)  # fmt: skip

Member = tuple[str, Iterable[bytes]]
"""A name and its content, which is only ever parted between two pieces."""


class Label(Model):
    kind: Literal["backup", "export"] = "backup"
    batch: str = Field(default="", max_length=32)
    """The same in all the parts of one whole."""
    part: int = Field(default=1, ge=1, le=MOST_PARTS)
    parts: int = Field(default=1, ge=1, le=MOST_PARTS)
    server: int = 0
    """Whose backup it is. A bare save does not say."""
    channels: dict[int, str] = {}
    """Names, by which a table finds its channel on another server."""


def pieces(source: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(source.read, CHUNK), b"")


def pack(members: Iterable[Member], label: Label, folder: Path, limit: int) -> list[Path]:
    """The parts, in order."""
    room = limit - SLACK - len(label.model_dump_json().encode())
    waiting = ((name, piece) for name, content in members for piece in content)
    paths: list[Path] = []
    head = next(waiting, None)
    while head or not paths:
        paths.append(folder / f"{len(paths) + 1}.zip")
        head = _fill(paths[-1], room, head, waiting)
    batch = secrets.token_hex(8)
    for number, path in enumerate(paths, start=1):
        with ZipFile(path, "a") as part:
            own = label.but(batch=batch, part=number, parts=len(paths))
            part.writestr(LABEL, own.model_dump_json())
    return paths


def _fill(
    path: Path, room: int, head: tuple[str, bytes] | None, rest: Iterator[tuple[str, bytes]]
) -> tuple[str, bytes] | None:
    """Returns the first piece that did not fit."""
    with path.open("wb") as file, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=EFFORT) as part:
        is_empty = True
        while head:
            name, room = head[0], room - PER_MEMBER
            with part.open(name, "w") as member:
                while head and head[0] == name:
                    if file.tell() + len(head[1]) > room and not is_empty:
                        return head
                    member.write(head[1])
                    head, is_empty = next(rest, None), False
    return None


def label_of(path: Path) -> Label:
    """A bare save, or one that was zipped by hand, is a whole backup."""
    if _is_bare(path):
        return Label()
    with _unzipping(path) as part:
        if not (found := _member(part, LABEL)):
            return Label()
        with part.open(found) as file:
            label = Label.model_validate_json(file.read(LARGEST_LABEL))
    if label.kind == "export":
        raise Refused(f"That is an export, which is for reading. {SEND_A_BACKUP}")
    if label.part > label.parts:
        raise Refused(NOT_A_BACKUP)
    return label


def unpack(paths: Sequence[Path], folder: Path) -> Path:
    """The save that these hold between them, in whatever order they come."""
    if len(paths) == 1 and _is_bare(paths[0]):
        return paths[0]
    labelled = sorted(((label_of(path), path) for path in paths), key=lambda each: each[0].part)
    first = labelled[0][0]
    if [(each.batch, each.part) for each, _ in labelled] != [
        (first.batch, number + 1) for number in range(first.parts)
    ]:
        raise Refused(f"That backup has {first.parts} part(s). Give each of them once.")
    with (save := folder / SAVE).open("wb") as file:
        for piece in (piece for _, path in labelled for piece in _save_in(path)):
            if file.tell() + len(piece) > LARGEST_SAVE:
                raise Refused(f"That unpacks to over {LARGEST_SAVE >> 20} MiB. {SEND_A_BACKUP}")
            file.write(piece)
    return save


def _is_bare(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(SQLITE)) == SQLITE


def _save_in(path: Path) -> Iterator[bytes]:
    with _unzipping(path) as part:
        if not (found := _member(part, "*.sqlite")):
            raise Refused(NOT_A_BACKUP)
        with part.open(found) as file:
            yield from pieces(file)


def _member(part: ZipFile, pattern: str) -> ZipInfo | None:
    """In any folder, since it may have been unzipped and zipped again, even on a Mac."""
    for each in part.infolist():
        name = PurePosixPath(each.filename)
        if name.match(pattern) and not name.name.startswith("._"):
            if each.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise Refused(NOT_A_BACKUP)  # Python unpacks the other methods without bound.
            return each
    return None


@contextmanager
def _unzipping(path: Path) -> Iterator[ZipFile]:
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            raise Refused(NOT_A_BACKUP)
        try:
            with ZipFile(file) as part:
                yield part
        except _BROKEN_ZIP as error:
            raise Refused("That zip is damaged or cut short. Download it again.") from error
