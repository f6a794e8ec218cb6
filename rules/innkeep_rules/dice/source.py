"""Where faces come from: always from the caller."""

from collections import deque
from collections.abc import Callable, Iterable

from innkeep_rules.dice.errors import DiceError

Dice = Callable[[int], int]
"""Given a number of sides, gives a face from 1 to that number."""


class Scripted:
    """Dice that show the given faces, in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = deque(faces)

    def __call__(self, sides: int) -> int:
        if not self._faces:
            raise DiceError(f"Too few faces were given: none is left for a d{sides}.")
        if not 1 <= self._faces[0] <= sides:
            raise DiceError(f"A d{sides} cannot show {self._faces[0]}.")
        return self._faces.popleft()

    @property
    def left(self) -> list[int]:
        """The faces not used yet."""
        return list(self._faces)


class Tape:
    """Dice that give the same faces again to a decision that has to start over."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._faces: list[int] = []

    def rewound(self) -> Dice:
        earlier = iter(self._faces[:])

        def throw(sides: int) -> int:
            if (face := next(earlier, None)) is None:
                self._faces.append(face := self._dice(sides))
            return face

        return throw
