from innkeep_rules.grid import Space, Square
from innkeep_rules.kernel import Event, Record, System, Value
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems.creatures import Creature

system = System(__package__, serves=is_dnd)


class Laid(Value):
    """Where one effect's zone lies, and who is in it. What it does is the effect's to say."""

    bearer: str
    key: str
    """Of the effect, among its bearer's traits."""
    anchor: Space | None = None
    """Where its bearer stood to aim it."""
    aim: tuple[Square, ...] = ()
    named: tuple[str, ...] = ()
    """With no map, those who are said to be in it."""
    members: tuple[str, ...] = ()
    inside: str = ""
    """The id of the effect that they have from it."""
    fresh: bool = False
    """Whether it has only now appeared."""


class Zones(Record):
    noun = "areas"

    laid: tuple[Laid, ...] = ()


class ZoneLaid(Event):
    bearer: Creature
    name: str
    at: str = ""
    """A square's name."""
    moved: bool = False
