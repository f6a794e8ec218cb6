"""A move on a map, a step at a time, so that anything can happen between two."""

from dataclasses import dataclass, field
from typing import Literal

from innkeep_rules.grid import FEET, Space, Square, name_of
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import positions, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import Footing, Moved
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy

from .moments import announce
from .reach import Threats


@dataclass(kw_only=True)
class Walking(positions.Travelling):
    steps: list[Square]
    how: Literal["walk", "push", "pull"] = "walk"
    pays: bool = True
    """Whether it comes out of the creature's own movement."""
    feet: int = 0
    started: Square | None = None
    provoked: list[str] = field(default_factory=list)
    halted: bool = False

    def start(self, turn: Turn) -> str | None:
        """p15: opportunity attacks come just before the mover leaves."""
        if not (step := self._next(turn)):
            self._end(turn)
            return None
        if self.how == "walk":
            threats = Threats(turn, self.creature, positions.spaces(turn))
            foes = [foe for foe in threats.left_by(*step[1:]) if foe not in self.provoked]
            self.provoked += foes
            announce(turn, "foe_leaving", foes, Context(actor=self.creature, name="Move"))
        return "step"

    def step(self, turn: Turn) -> str | None:
        if not (step := self._next(turn)):
            self._end(turn)
            return None
        footing, here, there = step
        cost = (footing.cost(here, there) or 0) if self.how == "walk" else FEET
        self.feet += cost
        self.started = self.started or here.corner
        if self.how == "walk" and self.pays:
            economy.walk(turn, self.creature, cost)
        del self.steps[0]
        dragged = footing.dragged if self.how == "walk" else []
        for other in dragged:
            positions.put(turn, other, _behind(turn, other, footing, here, there), "forced")
        positions.put(turn, self.creature, there.corner, "walk" if self.how == "walk" else "forced")
        return "start"

    def halt(self, turn: Turn) -> None:
        """Nobody stops in another's space, so it goes on to the first free one."""
        self.halted = True
        here = positions.space_of(turn, self.creature)
        if not here or Footing(turn, self.creature).can_stop(here):
            self._end(turn)

    def _next(self, turn: Turn) -> tuple[Footing, Space, Space] | None:
        """The next step, if it can still be taken."""
        me = self.creature
        here = positions.space_of(turn, me) if positions.is_on_the_map(turn, me) else None
        if not (here and self.steps) or "dead" in stats.profile(turn, me).tags:
            return None
        footing, there = Footing(turn, me), Space(*self.steps[0], here.size)
        if not footing.admits(here, there) or (self.halted and footing.can_stop(here)):
            return None
        must_stop = self.how != "walk" or len(self.steps) == 1
        if must_stop and not footing.can_stop(there):
            return None
        return (footing, here, there) if self._can_pay(turn, footing.cost(here, there)) else None

    def _can_pay(self, turn: Turn, cost: int | None) -> bool:
        if self.how != "walk":
            return True
        if cost is None or economy.speed_of(turn, self.creature) <= 0:
            return False
        return not self.pays or cost <= economy.budget(turn, self.creature)

    def _end(self, turn: Turn) -> None:
        here, mover = positions.space_of(turn, self.creature), turn.get(Creature, self.creature)
        if here and (self.feet or self.steps) and "dead" not in stats.profile(turn, mover.id).tags:
            turn.emit(
                Moved(
                    creature=mover,
                    how=self.how,
                    feet=self.feet,
                    to=name_of(here.corner),
                    cut_short=bool(self.steps),
                )
            )
            if self.how == "walk":
                positions.note_run_up(turn, mover.id, self.started)
        self.steps, self.feet = [], 0


def _behind(turn: Turn, dragged: str, footing: Footing, here: Space, there: Space) -> Square:
    """It keeps its place beside the mover if it can, and else takes the one that the mover left."""
    space = footing.others[dragged]
    abreast = Space(space.x + there.x - here.x, space.y + there.y - here.y, space.size)
    clear = abreast in positions.walls(turn).exits(space) and footing.can_stop(abreast)
    return abreast.corner if clear else here.corner
