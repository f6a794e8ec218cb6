from typing import Self

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, Event, Intent, System, Turn, Viewer
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import fights
from innkeep_rules.systems.fights.mustering import MOST_FIGHTERS, open_fight, spawn
from innkeep_rules.vocabulary import StatBlock

system = System(__package__, serves=is_dnd)


class LeftToTheGm(Event):
    saved_as: str
    parts: tuple[tuple[str, str], ...]
    """The name and text of each part of a stat block that was not understood."""

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class AddVisitors(Intent):
    policy = GM_COMMAND

    block: StatBlock
    count: int = Field(default=1, ge=1, le=MOST_FIGHTERS)
    left: LeftToTheGm


@system.handles
def add_visitors(turn: Turn, intent: AddVisitors) -> None:
    if not turn.get(fights.Fight, turn.scene).run_by:
        open_fight(turn, "gm")
    spawn(turn, intent.block, intent.count, surprised=False)
    turn.emit(intent.left)
