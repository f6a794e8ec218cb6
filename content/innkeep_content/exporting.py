"""A pack's file, safe to open."""

from .files import files_in
from .rows import SUFFIXES, as_file, sheets_in
from .zips import unzipped, zipped


def exported(filename: str, data: bytes) -> bytes:
    """As it was uploaded, but that sheets are written again, with every cell as text."""
    if filename.lower().endswith(SUFFIXES):
        return as_file(filename, {sheet.name: sheet.grid() for sheet in sheets_in(filename, data)})
    if not filename.endswith(".zip"):
        return data
    files = files_in(filename, data).items()
    written = {
        path: exported(path, file) for path, file in files if path.lower().endswith(SUFFIXES)
    }
    return zipped(unzipped(data) | written) if written else data
