"""What goes into the rules and what comes out."""

from dataclasses import dataclass
from typing import ClassVar, Self

from msgspec import Struct

from .access import Viewer
from .model import Model
from .values import Value


class Refused(Exception):
    """A "no" for the player, in plain text. Nothing has changed."""


@dataclass(frozen=True, slots=True)
class Policy:
    gm_only: bool = False
    while_paused: bool = False
    while_waiting: bool = False
    """Whether it may run while the scene waits for a reaction."""
    while_off: bool = False
    """Whether it may run while its system's module is switched off."""
    undoable: bool = True


PLAY = Policy()
READ = Policy(while_paused=True, while_waiting=True, undoable=False)
GM_COMMAND = Policy(gm_only=True, while_paused=True, while_waiting=True)
GM_DESK = Policy(gm_only=True, while_paused=True, while_waiting=True, undoable=False)
"""For what a GM reads or sets outside the story."""


class Intent(Model):
    """Something that a member or the clock asks for."""

    policy: ClassVar[Policy] = PLAY

    def uses_authority(self) -> bool:
        """Whether, coming from a GM, it belongs in the log channel."""
        return self.policy.gm_only


class Event(Value):
    """Something that happened, with its arithmetic and without prose."""

    journalled: ClassVar[bool] = True
    """False for views of the present, such as a sheet, which are shown and not kept."""
    always_told: ClassVar[bool] = False
    """True where play could not go on without it, even if it is only about the unseen."""

    unseen: tuple[str, ...] = ()
    """Those in it whom players could not see when it happened. `Turn.emit` fills this in."""

    def shown_to(self, viewer: Viewer) -> Self | None:
        """This event with its secrets taken out, or None if the whole of it is secret."""
        return self


class ForGms(Event):
    """An event of which players are shown nothing."""

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class Signal(Struct):
    """Something that higher systems must hear of, and that is never shown or stored."""
