"""What a server's GMs have chosen, and the pause."""

from .options import Configure, Configured, Options, Pause, Paused, system

__all__ = ["Configure", "Configured", "Options", "Pause", "Paused", "system"]
