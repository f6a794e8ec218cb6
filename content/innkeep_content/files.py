"""Finding the files of an upload or a pack, which is one file, a folder or a zip."""

import zlib
from io import BytesIO
from pathlib import Path, PurePath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from innkeep_rules.kernel import Refused

from .formats import FORMATS
from .limits import MOST_JSON, MOST_TEXT, MOST_UPLOADED

MOST_UNZIPPED = 32 * 2**20
MOST_MEMBERS = 1000
MOST_SPREADSHEETS = 20
_MEMBER_MARK = b"PK\x01\x02"


class UnreadablePack(Refused):
    pass


def unzipped(data: bytes, most: int = MOST_UNZIPPED) -> dict[str, bytes]:
    """A zip's files by their paths in it, less hidden ones. Nothing is written to disk."""
    try:
        # Counted before the zip's index is read, since a long one is slow to read.
        if data.count(_MEMBER_MARK) > MOST_MEMBERS:
            raise UnreadablePack(f"A zip can hold at most {MOST_MEMBERS:,} files and folders.")
        with ZipFile(BytesIO(data)) as archive:
            members = [(_path(each), each) for each in archive.infolist()]
            members = [(path, each) for path, each in members if path and not each.is_dir()]
            if sum(each.file_size for _, each in members) > most:
                raise UnreadablePack(f"That zip unzips to more than the limit of {most >> 20} MiB.")
            return dict(sorted((path, _read(archive, each)) for path, each in members))
    except (BadZipFile, zlib.error, RuntimeError, ValueError, EOFError) as error:
        raise UnreadablePack(f"That zip cannot be read: {error}.") from error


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
    return "" if _is_hidden(path) else path.as_posix()


def _read(archive: ZipFile, member: ZipInfo) -> bytes:
    """No more is unpacked than the size that the zip declares, which other methods cannot do."""
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise UnreadablePack("That zip uses an unusual compression. Zip it again with Deflate.")
    if member.flag_bits & 1:
        raise UnreadablePack("That zip has a password. Zip it again without one.")
    with archive.open(member) as file:
        return file.read(member.file_size)


def check_upload(name: str, size: int) -> None:
    """What can be refused before a pack is fetched."""
    if PurePath(name).suffix.lower() not in (*FORMATS, ".zip"):
        raise UnreadablePack(f"A pack's name ends in {', '.join(FORMATS)} or .zip.")
    if size > MOST_UPLOADED:
        raise UnreadablePack(f"A pack can be {MOST_UPLOADED >> 20} MiB at most. Split it up.")


def files_in(name: str, data: bytes) -> dict[str, bytes]:
    """The content files of a pack that is one file or a zip."""
    check_upload(name, len(data))
    if not name.lower().endswith(".zip"):
        return _within_limit({name: data})
    members = unzipped(data).items()
    return _within_limit({path: text for path, text in members if _is_content(PurePath(path))})


def files_of(pack: Path) -> dict[str, bytes]:
    """The same for a pack on disk, which can also be a folder."""
    try:
        if not pack.is_dir():
            check_upload(pack.name, pack.stat().st_size)
            return files_in(pack.name, pack.read_bytes())
        inside = sorted(path.relative_to(pack) for path in pack.rglob("*") if path.is_file())
        return _within_limit(
            {p.as_posix(): (pack / p).read_bytes() for p in inside if _is_content(p)}
        )
    except OSError as error:
        raise UnreadablePack(error.strerror or error) from error


def _within_limit(files: dict[str, bytes]) -> dict[str, bytes]:
    spreadsheets = [data for path, data in files.items() if path.lower().endswith(".xlsx")]
    if len(spreadsheets) > MOST_SPREADSHEETS:
        raise UnreadablePack(f"A pack can hold {MOST_SPREADSHEETS} spreadsheets. Split it up.")
    of_json = sum(len(data) for name, data in files.items() if name.lower().endswith(".json"))
    if of_json > MOST_JSON:
        raise UnreadablePack(f"A pack can hold {MOST_JSON >> 20} MiB of JSON at most. Split it up.")
    if sum(map(len, files.values())) - of_json + sum(map(_growth, spreadsheets)) > MOST_TEXT:
        raise UnreadablePack(f"A pack can hold {MOST_TEXT >> 20} MiB of text at most. Split it up.")
    return files


def _growth(spreadsheet: bytes) -> int:
    """It is a zip. What is wrong with one that does not unzip is said when it is read."""
    try:
        return sum(map(len, unzipped(spreadsheet, MOST_TEXT).values())) - len(spreadsheet)
    except UnreadablePack:
        return 0


def _is_content(path: PurePath) -> bool:
    return path.suffix.lower() in FORMATS and not _is_hidden(path)


def _is_hidden(path: PurePath) -> bool:
    """Editors and macOS leave hidden files beside the real ones."""
    return any(part[0] == "." for part in path.parts)
