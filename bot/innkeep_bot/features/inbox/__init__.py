"""/inbox: what waits for a GM to read."""

from .cards import feature, read_inbox

__all__ = ["feature", "read_inbox"]
