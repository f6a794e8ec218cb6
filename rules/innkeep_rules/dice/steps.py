"""What the modifiers after dice or a set do."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Literal, NamedTuple, assert_never

from innkeep_rules.dice.errors import DiceError
from innkeep_rules.dice.limits import MAX_CHAIN, MAX_FACES
from innkeep_rules.dice.roll import CHANGED, COUNTED, DROPPED, EXPLODED, KEPT

Action = Literal["k", "p", "rr", "ro", "ra", "e", "mi", "ma"]
"""Keep, drop, reroll, reroll once, explode one die once, explode, raise to, and lower to."""
Selector = tuple[str, int]
"""`h` or `l` and how many, or `<`, `>` or `=` and a value."""


class Step(NamedTuple):
    """An action on whatever any of its selectors picks."""

    action: Action
    selectors: tuple[Selector, ...]

    @property
    def ranks(self) -> bool:
        """Whether a die's fate depends on the other dice."""
        return any(kind in "hl" for kind, _ in self.selectors)


def select(step: Step, values: Sequence[float | Fraction], among: Iterable[int]) -> list[int]:
    """The positions that the step picks, in its selectors' order. One may come up twice."""
    chosen: list[int] = []
    for kind, number in step.selectors:
        if kind == "h":
            # The far end of the order that `l` uses, so that among equals they pick different dice.
            chosen += sorted(among, key=values.__getitem__)[: -number - 1 : -1]
        elif kind == "l":
            chosen += sorted(among, key=values.__getitem__)[:number]
        elif kind == "<":
            chosen += [at for at in among if values[at] < number]
        elif kind == ">":
            chosen += [at for at in among if values[at] > number]
        else:
            chosen += [at for at in among if values[at] == number]
    return chosen


def sift(
    steps: Iterable[Step], values: Sequence[float | Fraction], among: Iterable[int]
) -> Iterable[int]:
    """The positions left after steps that keep or drop."""
    for step in steps:
        chosen = select(step, values, among)
        among = set(chosen) if step.action == "k" else set(among).difference(chosen)
    return among


class Hand:
    """One group of dice while its steps change it."""

    __slots__ = ("draw", "faces", "marks", "room")

    def __init__(self, faces: list[int], draw: Callable[[], int], room: int) -> None:
        self.faces = faces
        self.marks = [KEPT] * len(faces)
        self.draw = draw
        self.room = room

    def live(self) -> list[int]:
        return [at for at, mark in enumerate(self.marks) if mark in COUNTED]

    def apply(self, step: Step) -> None:
        live = self.live()
        match step.action:
            case "k" | "p":
                for at in set(live).difference(sift((step,), self.faces, live)):
                    self.marks[at] = DROPPED
            case "mi" | "ma":
                limit = step.selectors[0][1]
                self._replace(select(step, self.faces, live), CHANGED, lambda: limit)
            case "ro":
                self._reroll(self._pick(step, live))
            case "ra":
                self._explode(select(step, self.faces, live)[:1])
            case "rr" | "e":
                self._chain(step, live)
            case _:
                assert_never(step.action)

    def _pick(self, step: Step, among: list[int]) -> list[int]:
        # Oldest first among equals, so a new die that only ties with the highest does not explode.
        backwards = step.action == "e" and step.selectors[0][0] == "h"
        chosen = select(step, self.faces, among[::-1] if backwards else among)
        return sorted(set(chosen)) if len(chosen) > 1 else chosen

    def _chain(self, step: Step, live: list[int]) -> None:
        chosen = self._pick(step, live)
        spent: set[int] = set()
        for _ in range(MAX_CHAIN):
            if not chosen:
                return
            fresh = self._reroll(chosen) if step.action == "rr" else self._explode(chosen)
            if step.ranks:
                spent.update(chosen)
                chosen = [at for at in self._pick(step, self.live()) if at not in spent]
            else:
                chosen = self._pick(step, fresh)
        if chosen:
            raise DiceError(
                f"A die rerolled or exploded more than {MAX_CHAIN} times in a row."
                " Pick fewer faces."
            )

    def _reroll(self, chosen: list[int]) -> list[int]:
        self._make_room(len(chosen))
        return self._replace(chosen, DROPPED, self.draw)

    def _replace(self, chosen: list[int], mark: str, draw: Callable[[], int]) -> list[int]:
        """Put a new face after each chosen one, and give the new faces' positions."""
        fresh = []
        for shift, at in enumerate(chosen, 1):
            new = at + shift
            self.marks[new - 1] = mark
            self.marks.insert(new, KEPT)
            self.faces.insert(new, draw())
            fresh.append(new)
        return fresh

    def _explode(self, chosen: list[int]) -> list[int]:
        self._make_room(len(chosen))
        fresh = []
        for at in chosen:
            fresh.append(len(self.faces))
            self.marks[at] = EXPLODED
            self.marks.append(KEPT)
            self.faces.append(self.draw())
        return fresh

    def _make_room(self, more: int) -> None:
        if more and len(self.faces) + more > self.room:
            raise DiceError(
                f"Rerolls and explosions took this past {MAX_FACES:,} dice. Roll fewer."
            )
