"""Writing files so that a power cut leaves the old one or the new."""

import os
import sys
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from innkeep_rules.kernel import Value

from .errors import StoreError, about

M = TypeVar("M", bound=BaseModel | Value)


def read_json(path: Path, model: type[M]) -> M | None:
    """One of the small JSON files that lie among the saves, or None if it is not there."""
    try:
        return TypeAdapter(model).validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except (OSError, ValidationError) as error:
        why = error.strerror if isinstance(error, OSError) else "it is not as Innkeep wrote it"
        raise StoreError(f"{path} cannot be read: {why}") from error


def write_json(path: Path, content: BaseModel | Value) -> None:
    with about(path):
        draft = path.with_suffix(".tmp")
        draft.write_bytes(TypeAdapter(type(content)).dump_json(content))
        put_in_place(draft, path)


def put_in_place(draft: Path, path: Path) -> None:
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    draft.replace(path)
    sync_folder(path.parent)


def make_folder(folder: Path) -> None:
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
