import asyncio
from pathlib import Path

import typer

from . import pages


def save(folder: Path) -> None:
    """Write the reference pages into a folder."""
    for name, text in asyncio.run(pages()).items():
        (folder / name).write_text(text, encoding="utf-8", newline="\n")


typer.run(save)
