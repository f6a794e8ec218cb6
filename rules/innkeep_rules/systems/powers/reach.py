"""How far a creature's powers and weapons reach."""

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, positions, stats, turns
from innkeep_rules.systems.positions import NEAR
from innkeep_rules.systems.stats import QUESTIONS, Context
from innkeep_rules.vocabulary import Power

from .ranking import is_melee
from .state import system


def closes_in(power: Power) -> bool:
    """Whether its user walks up to the target."""
    return (power.range <= NEAR and not power.area) or is_melee(power)


def reach_of(turn: Turn, creature: str) -> int:
    """That of its longest melee attack."""
    return _reach(stats.profile(turn, creature))


@stats.per_powers
def _reach(known: stats.Profile) -> int:
    powers = (grant.power for grant in known.powers.values())
    return max(
        (each.range for each in powers if is_melee(each) and each.level is None), default=NEAR
    )


class Threats:
    """The enemies that may strike a creature as it leaves their reach (p15)."""

    def __init__(self, turn: Turn, mover: str, footing: positions.Footing) -> None:
        safe = not turns.in_fight(turn, mover) or stats.is_blocked(turn, mover, "provoking")
        self._walls = footing.walls
        self._spaces = {} if safe else footing.others
        self._reaches = {
            other: reach_of(turn, other)
            for other in self._spaces
            if not creatures.same_side(turn, mover, other) and stats.is_able(turn, other)
            if other not in footing.dragged
        }
        self._over: dict[Space, list[str]] = {}

    def left_by(self, here: Space, there: Space) -> list[str]:
        if not (before := self._reaching(here)):
            return []
        left = (foe for foe in before if foe not in self._reaching(there))
        return [foe for foe in left if not self._walls.hides(self._spaces[foe], here)]

    def _reaching(self, space: Space) -> list[str]:
        if space not in self._over:
            reaches, spaces = self._reaches.items(), self._spaces
            self._over[space] = [
                foe for foe, reach in reaches if space.feet_to(spaces[foe]) <= reach
            ]
        return self._over[space]


@system.plugs(QUESTIONS, "within-reach")
def is_within_reach(turn: Turn, subject: str, me: str, _context: Context) -> bool:
    """Whether it can reach me, as a grappler must."""
    reach = reach_of(turn, subject) if positions.space_of(turn, me) else NEAR
    return positions.distance(turn, subject, me) <= reach


@system.plugs(QUESTIONS, "in-my-reach")
def is_in_my_reach(turn: Turn, subject: str, me: str, context: Context) -> bool:
    return is_within_reach(turn, me, subject, context)
