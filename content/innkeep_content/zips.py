"""Zips in memory, at a cost that a small one cannot make large."""

import zlib
from io import BytesIO
from pathlib import PurePath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from innkeep_rules.kernel import Refused

MOST_UNZIPPED = 32 * 2**20
"""Limit on packs: all that a zip holds, in bytes."""
MOST_MEMBERS = 1000
"""Limit on packs: files and folders in a zip."""
_MEMBER_MARK = b"PK\x01\x02"


class UnreadablePack(Refused):
    pass


def unzipped(data: bytes, most: int = MOST_UNZIPPED) -> dict[str, bytes]:
    """A zip's files by their paths in it, less hidden ones. Nothing is written to disk."""
    try:
        # Counted before the zip's index is read, since a long one is slow to read.
        if data.count(_MEMBER_MARK) > MOST_MEMBERS:
            raise UnreadablePack(
                f"A zip can hold at most {MOST_MEMBERS:,} files and folders. Split it up."
            )
        with ZipFile(BytesIO(data)) as archive:
            members = [(_path(each), each) for each in archive.infolist()]
            members = [(path, each) for path, each in members if path and not each.is_dir()]
            if sum(each.file_size for _, each in members) > most:
                raise UnreadablePack(
                    f"That zip unzips to more than the limit of {most >> 20} MiB. Split it up."
                )
            return dict(sorted((path, _read(archive, each)) for path, each in members))
    except (BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as error:
        raise UnreadablePack(f"That zip cannot be read: {error}. Zip its files again.") from error


def zipped(files: dict[str, bytes], compression: int = ZIP_DEFLATED) -> bytes:
    with ZipFile(file := BytesIO(), "w", compression) as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return file.getvalue()


def _path(member: ZipInfo) -> str:
    """With forward slashes, and empty for a hidden file."""
    path = PureWindowsPath(member.filename)
    if path.anchor or ".." in path.parts:
        raise UnreadablePack(f"“{member.filename}” leads outside the zip. Zip the folder again.")
    return "" if is_hidden(path) else path.as_posix()


def _read(archive: ZipFile, member: ZipInfo) -> bytes:
    """No more is unpacked than the size that the zip declares, which other methods cannot do."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadablePack("That zip uses an unusual compression. Zip it again with Deflate.")
    if member.flag_bits & 1:
        raise UnreadablePack("That zip has a password. Zip it again without one.")
    with archive.open(member) as file:
        return file.read(member.file_size)


def is_hidden(path: PurePath) -> bool:
    """Editors, Excel and macOS leave hidden files beside the real ones."""
    return any(part.startswith((".", "~$")) for part in path.parts)
