"""A move under way, which whatever it springs can stop."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from innkeep_rules.kernel import Frame, Turn


@dataclass(kw_only=True)
class Travelling(Frame, ABC):
    creature: str

    @abstractmethod
    def halt(self, turn: Turn) -> None: ...


def halt(turn: Turn, creature: str) -> None:
    """End a creature's move where it is. Call it before telling of the cause."""
    for frame in reversed(turn.stack):
        if isinstance(frame, Travelling) and frame.creature == creature:
            frame.halt(turn)
