"""Triggers in their JSON shape, and as a GM types them into a form."""

from .documents import entries_in, read_traps, traps_in_file
from .exporting import document_of
from .typed import typed_document

__all__ = ["document_of", "entries_in", "read_traps", "traps_in_file", "typed_document"]
