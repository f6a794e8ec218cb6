import asyncio
from pathlib import Path

import typer

from . import pages


def save(folder: Path) -> None:
    """Write the reference pages into a folder."""
    written = {folder / name: text for name, text in asyncio.run(pages()).items()}
    for inner in {path.parent for path in written} - {folder}:
        inner.mkdir(exist_ok=True)
        for old in inner.glob("*.md"):
            old.unlink()
    for path, text in written.items():
        path.write_text(text, encoding="utf-8", newline="\n")


typer.run(save)
