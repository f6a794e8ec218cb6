"""The record of a roll. It holds only plain tuples, which pydantic checks without calling back."""

from typing import NamedTuple

KEPT = "."
EXPLODED = "!"
DROPPED = "x"
CHANGED = ">"  # by `mi` or `ma`, into the face that follows
COUNTED = KEPT + EXPLODED

Throw = tuple[tuple[int, ...], str]
"""The faces of one group of dice and a mark for each; no marks when every face is simply kept."""


class Roll(NamedTuple):
    """A total and how it came about.

    `notation` is the expression, cut after each group of dice, so it is one longer than `throws`:
    `Roll(22, ("2d20kh1", " + 5"), (((17, 4), ".x"),))`.
    """

    total: int
    notation: tuple[str, ...]
    throws: tuple[Throw, ...]

    @property
    def text(self) -> str:
        """The expression that was rolled."""
        return "".join(self.notation)

    @property
    def kept(self) -> list[int]:
        """The faces that count, from left to right. `kept[0]` is a check's natural roll."""
        return [
            face
            for faces, marks in self.throws
            for at, face in enumerate(faces)
            if not marks or marks[at] in COUNTED
        ]
