"""Finding the files of an upload or a pack, which is one file, a folder or a zip."""

from contextlib import suppress
from pathlib import Path, PurePath

from innkeep_rules.kernel import Refused

from .bulk import check_bulk
from .formats import FORMATS
from .limits import MOST_JSON, MOST_TEXT, MOST_UPLOADED
from .rows import SAVE_AS
from .zips import UnreadablePack, is_hidden, unzipped

MOST_SPREADSHEETS = 20
"""Limit on packs: spreadsheets in a pack."""
_OTHER_SPREADSHEETS = (".ods", ".xls", ".xlsm", ".xlsb", ".numbers")


def check_upload(name: str, size: int) -> None:
    """What can be refused before a pack is fetched."""
    if not (_is_content(PurePath(name)) or name.lower().endswith(".zip")):
        raise UnreadablePack(
            "That kind of file is not read. A pack's name ends in .toml, .json, .csv, .tsv, .xlsx"
            " or .zip. A table in plain text needs only to be renamed .csv."
        )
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
        raise UnreadablePack(f"{error.strerror or error}. Check the path.") from error


def _within_limit(files: dict[str, bytes]) -> dict[str, bytes]:
    if sum(path.lower().endswith(".xlsx") for path in files) > MOST_SPREADSHEETS:
        raise UnreadablePack(f"A pack can hold {MOST_SPREADSHEETS} spreadsheets. Split it up.")
    json = b"".join(data for path, data in files.items() if path.lower().endswith(".json"))
    if len(json) > MOST_JSON:
        raise UnreadablePack(f"A pack can hold {MOST_JSON >> 20} MiB of JSON at most. Split it up.")
    text = bytearray()
    for path in (each for each in files if not each.lower().endswith(".json")):
        text += _unpacked(path, files[path])
        if len(text) > MOST_TEXT:
            raise UnreadablePack(f"A pack can hold {MOST_TEXT >> 20} MiB of text. Split it up.")
    try:
        check_bulk(json + text, "Split it up.")
    except Refused as refusal:
        raise UnreadablePack(refusal) from None
    return files


def _unpacked(path: str, data: bytes) -> bytes:
    """What is wrong with a spreadsheet that does not unzip is said when it is read."""
    if path.lower().endswith(".xlsx"):
        with suppress(UnreadablePack):
            return b"".join(unzipped(data, MOST_TEXT).values())
    return data


def _is_content(path: PurePath) -> bool:
    """A spreadsheet that cannot be read is refused, lest it be passed over unnoticed."""
    if path.suffix.lower() in _OTHER_SPREADSHEETS and not is_hidden(path):
        raise UnreadablePack(f"A {path.suffix} file such as “{path.name}” is not read; {SAVE_AS}.")
    return path.suffix.lower() in FORMATS and not is_hidden(path)
