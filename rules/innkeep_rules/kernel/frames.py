"""Work in progress, in a form that can be saved."""

from typing import dataclass_transform

from msgspec import Struct

from .values import ByKeyword, Storable


@dataclass_transform(kw_only_default=True)
class Frame(Storable, Struct, metaclass=ByKeyword):
    """A piece of work, done in stages.

    `stage` names the method to run next. That method takes the turn and returns the name of the
    following stage, or None at the end. Frames that it queues run in between, and one of them may
    put the whole stack away to wait for a player. Fields and stage names are save format.
    """

    stage: str | None = "start"
