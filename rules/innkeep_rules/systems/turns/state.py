from typing import Self

from innkeep_rules.kernel import Event, Record, Signal, System, Viewer

system = System(__package__)


class Round(Record):
    """The turn under way in a scene's fight."""

    noun = "turn"
    restless = True

    number: int = 0
    """0 until the first turn."""
    current: str = ""
    cue: int = 0
    """Changes with every action. Buttons carry it, so that an old card cannot act."""
    called: bool = False
    """Whether its players have had their ping."""
    unplayed: bool = False
    """Whether its player has missed it, and so is asked nothing until it is over."""
    marks: tuple[str, ...] = ()
    """What can happen once in a turn, and has."""
    attacks_left: int = 0
    light_weapon: str = ""
    """The Light weapon that this turn's Attack action used."""
    moved: int = 0
    dashes: int = 0


class Side(Record):
    """Under side initiative, the turns that are under way besides the Round."""

    noun = "turn"

    monsters: bool = False
    waiting: dict[str, Round] = {}
    """Each as its creature left it."""
    begun: tuple[str, ...] = ()
    """The members who have had the start of their turn."""


class Timeline(Record):
    """A creature's story and world clocks. In a fight, rounds alone move both.

    Effects and cooldowns store times on these clocks, so changing pace rewrites none of them.
    """

    noun = "clock"
    restless = True

    story: int = 0
    lag: int = 0
    """How far fights have put its world clock behind game time."""
    joined: tuple[int, int] | None = None
    """In a fight: the round, and its world time, when it joined."""
    live: bool = False
    """Whether that fight is in the world, where real time runs on."""
    reacted: bool = False

    @property
    def frozen(self) -> bool:
        """Whether real time leaves it alone."""
        return self.joined is not None and not self.live


class TurnStarted(Signal):
    creature: str


class TurnEnded(Signal):
    creature: str


class TimePassed(Signal):
    """A creature's story clock has moved, other than by a fight's rounds."""

    creature: str
    seconds: int


class ClockChanged(Signal):
    """A creature has joined or left a fight."""

    creature: str


class Overridden(Event):
    rule: str
    discreet: bool = False

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm or not self.discreet else None
