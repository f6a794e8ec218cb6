"""A map's file, and the only other files that a path inside it can reach."""

import posixpath
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path, PureWindowsPath
from typing import NamedTuple, Self

from innkeep_rules.kernel import Refused

MOST_BYTES = 32 * 2**20
"""Limit on map files: a file, or all that it unzips to or uses, in bytes."""
MOST_QUOTED = 60
MOST_LISTED = 4


def _nothing(_path: str) -> None:
    return None


class Upload(NamedTuple):
    path: str
    data: bytes
    find: Callable[[str], "Upload | None"] = _nothing
    """Another file that came with this one, by its path from the top of the upload."""

    @classmethod
    def among(cls, files: Mapping[str, bytes], path: str) -> Self:
        """One of a zip's files. People flatten folders as they zip, so a unique name will do."""
        named: dict[str, list[str]] = {}
        for each in files:
            named.setdefault(posixpath.basename(each).casefold(), []).append(each)

        def find(wanted: str) -> Upload | None:
            namesakes = named.get(posixpath.basename(wanted).casefold(), [])
            found = namesakes[0] if len(namesakes) == 1 else wanted
            return cls(found, files[found], find) if found in files else None

        return cls(path, files[path], find)

    @classmethod
    def on_disk(cls, file: Path) -> Self:
        """It reaches its own folder and those below, and follows no link out of them."""
        folder = file.parent.resolve()

        def find(wanted: str) -> Upload | None:
            try:
                other = (folder / wanted).resolve()
                if other.is_relative_to(folder) and other.is_file():
                    return cls(wanted, _bytes_of(other), find)
            except (OSError, ValueError, RuntimeError):  # The last is for a loop of links.
                pass
            return None

        try:
            return cls(file.name, _bytes_of(file), find)
        except OSError as error:
            raise Refused(f"{file} cannot be read: {error.strerror}. Check the path.") from error

    def beside(self, reference: str) -> "Upload | None":
        """The file that a path in this one names, if it came too."""
        return self.find(self.path_to(reference))

    def path_to(self, reference: str) -> str:
        relative = PureWindowsPath(reference).as_posix()
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.path), relative))


def check_file_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refused(f"A map's file can be {MOST_BYTES >> 20} MiB at most. Export it smaller.")


def quoted(text: str) -> str:
    """Words from a file, fit for a message. Of long ones the end is kept, as it names a file."""
    shown = "".join(filter(str.isprintable, text[-MOST_QUOTED:]))
    return f"“{'…' * (len(text) > MOST_QUOTED)}{shown}”"


def listed(texts: Iterable[str]) -> str:
    distinct = [text for text in dict.fromkeys(texts) if text]
    more = f" and {len(distinct) - MOST_LISTED} more" if len(distinct) > MOST_LISTED else ""
    return ", ".join(map(quoted, distinct[:MOST_LISTED])) + more


def _bytes_of(file: Path) -> bytes:
    with file.open("rb") as stream:
        data = stream.read(MOST_BYTES + 1)
    check_file_size(len(data))
    return data
