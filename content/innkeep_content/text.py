"""From a file's bytes to its text."""

import json

from innkeep_rules.kernel import Refused


def decoded(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refused(
            f"line {line} is not text in UTF-8, and may be in Windows-1252;"
            " save the file again as UTF-8, which Excel calls CSV UTF-8"
        ) from error
