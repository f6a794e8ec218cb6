"""Finding long numbers in a great deal of text."""

import re
from collections.abc import Iterator

_AS_ZEROS = bytes.maketrans(b"123456789", b"0" * 9)
_RUN = re.compile(b"0" * 15 + b"0*")
"""A pattern that begins with plain text is sought ten times as fast as `[0-9]{15,}`."""


def long_numbers(text: str) -> Iterator[bytes]:
    """Each run of 15 digits or more, as every Discord id is."""
    data = text.encode()
    return (data[run.start() : run.end()] for run in _RUN.finditer(data.translate(_AS_ZEROS)))
