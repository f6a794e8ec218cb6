from collections.abc import Iterable

from innkeep_rules.kernel import Domain, Event, Record, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import Effect, StatBlock, faults_in

system = System(__package__, serves=is_dnd)

BOND = "summoned"
"""The key of the effect that holds a summon in play."""
OBJECT = "object"
"""A summon that counts as this has no player and takes no turns, as a web does."""


class Summon(Effect):
    """A stat block, and the effect that binds it. Only the effect knows the casting's numbers."""

    block: StatBlock | None = None
    """Without one, the form that the summoner chose."""


SUMMONS = system.reads(Domain("summons", Summon, faults_in))


class Follower(Record):
    noun = "summoning"

    only: str | None = None
    own_initiative: bool = False


class Retinue(Record):
    noun = "summons"

    members: tuple[str, ...] = ()

    def links(self) -> Iterable[str]:
        return self.members


class Departed(Record):
    """A scene's summons that are out of play, and stay only while work in progress names them."""

    noun = "summons"

    creatures: tuple[str, ...] = ()


class Summoned(Event):
    summoner: Creature
    creatures: tuple[Creature, ...]
    objects: bool = False
