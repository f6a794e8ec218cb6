"""A move under way, which whatever it springs can stop."""

from innkeep_rules.kernel import Frame, Turn


class Travelling(Frame):
    creature: str

    def halt(self, turn: Turn) -> None:
        raise NotImplementedError


def halt(turn: Turn, creature: str) -> None:
    """End a creature's move where it is. Call it before telling of the cause."""
    for frame in reversed(turn.stack):
        if isinstance(frame, Travelling) and frame.creature == creature:
            frame.halt(turn)
