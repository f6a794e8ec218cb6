"""Work in progress, in a form that can be saved."""

from dataclasses import dataclass


@dataclass(kw_only=True)
class Frame:
    """A piece of work, done in stages.

    `stage` names the method to run next. That method takes the turn and returns the name of the
    following stage, or None at the end. Frames that it queues run in between, and one of them may
    put the whole stack away to wait for a player. Fields and stage names are save format.
    """

    stage: str | None = "start"
