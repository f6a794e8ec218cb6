"""Finding the TOML files of a pack, which is one file, a folder or a zip."""

import zlib
from pathlib import Path, PurePath
from zipfile import BadZipFile, ZipFile

MOST_UNZIPPED = 16 * 2**20


class UnreadablePack(Exception):
    pass


def files_of(pack: Path) -> list[tuple[str, bytes]]:
    """Each file's path within the pack, and its bytes."""
    try:
        if pack.is_dir():
            inside = sorted(path.relative_to(pack) for path in pack.rglob("*") if path.is_file())
            return [(p.as_posix(), (pack / p).read_bytes()) for p in inside if _is_content(p)]
        if pack.suffix.lower() == ".zip":
            return _unzipped(pack)
        return [(pack.name, pack.read_bytes())]
    except OSError as error:
        raise UnreadablePack(error.strerror or error) from error
    except (BadZipFile, zlib.error, RuntimeError) as error:  # The last is for a password.
        raise UnreadablePack(error) from error


def _unzipped(pack: Path) -> list[tuple[str, bytes]]:
    with ZipFile(pack) as archive:
        members = [each for each in archive.infolist() if _is_content(PurePath(each.filename))]
        if sum(each.file_size for each in members) > MOST_UNZIPPED:
            raise UnreadablePack(f"it unzips to more than {MOST_UNZIPPED >> 20} MiB of TOML")
        return sorted((each.filename, archive.read(each)) for each in members)


def _is_content(path: PurePath) -> bool:
    """Editors and macOS leave hidden files beside the real ones."""
    return path.suffix.lower() == ".toml" and not any(part[0] == "." for part in path.parts)
