"""A move on a map, a step at a time, so that anything can happen between two."""

from typing import Literal, NamedTuple

from innkeep_rules.grid import FEET, Space, Square, name_of
from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import creatures, positions, scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.positions import Footing, Moved
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import economy

from .moments import announce_to_all
from .reach import Threats
from .state import system


class _Step(NamedTuple):
    footing: Footing
    here: Space
    there: Space


class EnemySighted(Event):
    creature: Creature
    """Who saw it."""


class Walking(positions.Travelling):
    steps: list[Square]
    how: Literal["walk", "push", "pull"] = "walk"
    pays: bool = True
    """Whether it comes out of the creature's own movement."""
    watch_for: list[str] = []
    """Enemies under the fog. It stops at the sight of one."""
    feet: int = 0
    started: Square | None = None
    provoked: list[str] = []
    halted: bool = False

    def start(self, turn: Turn) -> str | None:
        """p15: opportunity attacks come just before the mover leaves."""
        step = self._next(turn)
        if step and self.how == "walk":
            threats = Threats(turn, self.creature, step.footing)
            left = threats.left_by(step.here, step.there)
            if foes := [foe for foe in left if foe not in self.provoked]:
                self.provoked += foes
                announce_to_all(
                    turn, "foe_leaving", foes, Context(actor=self.creature, name="Move")
                )
                return "start"
        if step is None:
            self._end(turn)
            return None
        self._take(turn, step)
        return "start"

    def halt(self, turn: Turn) -> None:
        """Nobody stops in another's space, so it goes on to the first free one."""
        self.halted = True
        here = positions.space_of(turn, self.creature)
        if not here or Footing(turn, self.creature).can_stop(here):
            self._end(turn)

    def _take(self, turn: Turn, step: _Step) -> None:
        (footing, here, there), walks = step, self.how == "walk"
        cost = (footing.cost(here, there) or 0) if walks else FEET
        self.feet += cost
        self.started = self.started or here.corner
        if walks and self.pays:
            economy.walk(turn, self.creature, cost)
        del self.steps[0]
        for other in footing.dragged if walks else ():
            positions.put(turn, other, _behind(turn, other, self.creature, step), "forced")
        positions.put(turn, self.creature, there.corner, "walk" if walks else "forced")
        watched = (footing.others[foe] for foe in self.watch_for if foe in footing.others)
        squares = [square for space in watched for square in space.squares()]
        if self.steps and squares and footing.walls.sees(there, squares):
            self.watch_for = []
            self.halt(turn)
            turn.emit(EnemySighted(creature=turn.get(Creature, self.creature)))

    def _next(self, turn: Turn) -> _Step | None:
        """The next step, if it can still be taken."""
        me = self.creature
        here = positions.space_of(turn, me) if positions.is_on_the_map(turn, me) else None
        if not (here and self.steps) or "dead" in stats.profile(turn, me).tags:
            return None
        footing = Footing(turn, me)
        there = footing.space_at(self.steps[0])
        if not footing.admits(here, there) or (self.halted and footing.can_stop(here)):
            return None
        must_stop = self.how != "walk" or len(self.steps) == 1
        if must_stop and not footing.can_stop(there):
            return None
        return (
            _Step(footing, here, there) if self._can_pay(turn, footing.cost(here, there)) else None
        )

    def _can_pay(self, turn: Turn, cost: int | None) -> bool:
        if self.how != "walk":
            return True
        if cost is None or economy.speed_of(turn, self.creature) <= 0:
            return False
        return not self.pays or cost <= economy.budget(turn, self.creature)

    def _end(self, turn: Turn) -> None:
        if self.feet and positions.is_on_the_map(turn, self.creature):
            for each in (*Footing(turn, self.creature).dragged, self.creature):
                positions.make_room(turn, each)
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


@system.hears
def be_watched(turn: Turn, event: Moved) -> None:
    if event.how in ("walk", "approach", "withdraw"):
        mover, seated = event.creature.id, turn.get(scenes.Scene, turn.scene).seated
        watching = (each for each in seated if "foe_moved" in stats.profile(turn, each).moments)
        if foes := [each for each in watching if not creatures.same_side(turn, mover, each)]:
            announce_to_all(turn, "foe_moved", foes, Context(actor=mover, name="Move"))


def _behind(turn: Turn, dragged: str, mover: str, step: _Step) -> Square:
    """It keeps its place beside the mover if it can, and else follows as closely as it can."""
    footing, here, there = step
    space, crowd = footing.others[dragged], positions.Crowd(turn, dragged, {mover})
    abreast = Space(space.x + there.x - here.x, space.y + there.y - here.y, space.size)

    def worth(tried: Space) -> tuple[bool, bool, bool, int]:
        at_hand = tried.feet_to(there) <= max(FEET, space.feet_to(here))
        held = at_hand and not footing.walls.hides(there, tried)
        clear = bool(tried.feet_to(there)) and crowd.has_room(tried)
        return held, clear, tried == abreast, -tried.feet_to(here)

    exits = footing.walls.exits(space, False, positions.size_of(turn, dragged))
    return max((space, *exits), key=worth).corner
