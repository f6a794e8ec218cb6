from typing import Self

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, Event, Intent, System, Turn, Viewer
from innkeep_rules.systems import fights
from innkeep_rules.systems.fights.mustering import MOST_FIGHTERS, open_fight, spawn
from innkeep_rules.vocabulary import StatBlock

system = System(__package__)


class AddVisitors(Intent):
    policy = GM_COMMAND

    block: StatBlock
    count: int = Field(default=1, ge=1, le=MOST_FIGHTERS)
    unread: tuple[tuple[str, str], ...] = ()
    """The name and text of each part of the stat block that is not in `block`."""


class LeftToTheGm(Event):
    parts: tuple[tuple[str, str], ...]

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


@system.handles
def add_visitors(turn: Turn, intent: AddVisitors) -> None:
    if not turn.get(fights.Fight, turn.scene).run_by:
        open_fight(turn, "gm")
    # A comma would part its name in a list of targets.
    block = intent.block.but(name=intent.block.name.replace(",", ""))
    spawn(turn, block, intent.count, surprised=False)
    turn.emit(LeftToTheGm(parts=intent.unread))
