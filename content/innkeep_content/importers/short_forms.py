"""Documents that are not tables of entries, but that an importer can turn into some."""

from collections.abc import Callable
from typing import Any

from . import triggers

ShortForm = Callable[[Any, str], dict[str, dict[str, Any]] | None]
"""From a parsed file, and an id made of its name, to entries by domain and id.

It returns None for a document of any other shape. For a faulty one of its own shape it raises a
ValidationError, or Refused with one fault on each line.
"""

SHORT_FORMS: tuple[ShortForm, ...] = (triggers.entries_in,)
"""The first that knows a document reads it."""
