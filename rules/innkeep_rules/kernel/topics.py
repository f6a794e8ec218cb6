"""What autocomplete can offer. Any system may supply a topic."""

from collections.abc import Callable, Iterable

from .messages import READ, Intent
from .system import Socket
from .turn import Turn


class Suggest(Intent):
    policy = READ

    topic: str
    typed: str
    actor: str = ""
    power: str = ""


Topic = Callable[[Turn, Suggest], Iterable[str]]
"""Every name that the caller may know of. Matching them to what was typed is not its job."""
TOPICS: Socket[str, Topic] = Socket()
