from typing import Literal

from innkeep_rules.kernel import Record, System
from innkeep_rules.rulesets import is_dnd

system = System(__package__, serves=is_dnd)

Level = Literal["dark", "dim", "bright"]
Ambience = Literal["sunlight", Level]


class Lighting(Record):
    """A scene's light, before any that is shed in it."""

    noun = "light"

    ambience: Ambience = "bright"


class Gloom(Record):
    """Marks those in a dim or dark scene, so that nobody else's rolls ask about light."""

    noun = "light"

    on: bool = False
