"""What the world remembers."""

from typing import Literal, Self

from innkeep_rules.kernel import Event, Record, Signal, Value, Viewer
from innkeep_rules.systems.creatures import Creature

GONE = "They are no longer here. Look shows who is."

Action = Literal["attack", "defend", "flee", "power"]


class Aside(Event):
    """What only the character's own player is told, of all who are in the room."""

    journalled = False

    creature: Creature

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.user == self.creature.owner else None


class Explorer(Record):
    """A character, as it was at its player's latest tap."""

    seen: int = 0
    hp: int = 0
    news: tuple[str, ...] = ()
    """What has befallen it since, to be told if its player was away."""
    ticks_alone: int = 0
    """Those that it has been exposed to since it went idle, where the idle are not spared."""


class Wayfarer(Record):
    """Where a character has been. It keeps this while it sits at a table."""

    room: str = ""
    came_from: str = ""
    home: str = ""


class Known(Record):
    """The rooms that a character has visited."""

    rooms: tuple[str, ...] = ()


class Move(Value):
    action: Action = "attack"
    power: str = ""
    choice: str = ""
    ally: str = ""


class Stance(Record):
    """What a character will do on the next tick, and whom it goes on attacking."""

    move: Move = Move()
    foe: str = ""


class Habit(Record):
    """The last power that a character queued against a foe, which one tap queues again."""

    move: Move = Move()


class Denizen(Record):
    """What makes a creature an NPC."""

    npc: str = ""
    """Blank for a plain monster."""
    home: str = ""
    post: str = ""
    """Its place among its home's NPCs. One that a GM or a trigger spawned has none."""
    hostile: bool = False
    wronged_by: tuple[str, ...] = ()

    @property
    def is_peaceful(self) -> bool:
        """What a monster's own power brings into a room has no record, and is not."""
        return bool(self.npc) and not self.hostile


class Pulse(Record):
    """A room's next tick. It has none while nobody is there, or nothing is about to happen."""

    at: int | None = None

    def due(self) -> int | None:
        return self.at


class Stirred(Signal):
    """Something in a room needs its next tick."""

    scene: str


class Tapped(Signal):
    """A player has used their card, which is about to be drawn."""

    character: str


class Arrived(Signal):
    """A character has come into the scene's room."""

    character: str
