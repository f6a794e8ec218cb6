"""/gm set: numbers changed outright, with nothing set off."""

from typing import Self

from pydantic import Field

from innkeep_rules.kernel import GM_COMMAND, Event, Intent, Refused, Turn, Viewer
from innkeep_rules.systems import creatures, fights, scenes, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.vitals.setting import set_hp

from .naming import rename, system


class Adjust(Intent):
    policy = GM_COMMAND

    target: str
    hp: int | None = Field(default=None, ge=1)
    temp_hp: int | None = Field(default=None, ge=0)
    max_hp: int | None = Field(default=None, ge=1, le=9999)
    ac: int | None = Field(default=None, ge=1, le=40)
    initiative: int | None = None
    alias: str = ""


class Adjusted(Event):
    creature: Creature
    numbers: dict[str, int]
    """By the intent's field."""

    def shown_to(self, viewer: Viewer) -> Self | None:
        if self.creature.open_to(viewer):
            return self
        told = {field: n for field, n in self.numbers.items() if field == "initiative"}
        return self.but(numbers=told) if told else None


@system.handles
def adjust(turn: Turn, intent: Adjust) -> None:
    numbers = intent.model_dump(exclude={"target", "alias"}, exclude_none=True)
    if not (numbers or intent.alias.strip()):
        raise Refused("Say what to set: hp, temp_hp, max_hp, ac, initiative or as.")
    creature = scenes.find(turn, intent.target, anywhere=True)
    if creature.owner is not None and (intent.max_hp or intent.ac or intent.alias):
        raise Refused("That is for monsters. /char edit changes a character's name, AC or max HP.")
    if intent.max_hp or intent.ac:
        _rebuild(turn, creature.id, intent)
    if intent.hp or intent.max_hp or intent.temp_hp is not None:
        set_hp(turn, creature, intent.hp, intent.temp_hp)
    if intent.initiative is not None:
        if not (turns.in_fight(turn, creature.id) and scenes.is_here(turn, creature.id)):
            raise Refused(f"{creature.name} is not in a fight here. /fight join gives Initiative.")
        fights.set_initiative(turn, creature.id, intent.initiative)
    if numbers:
        turn.emit(Adjusted(creature=creature, numbers=numbers))
    if alias := intent.alias.strip():
        rename(turn, creature, alias)


def _rebuild(turn: Turn, monster: str, intent: Adjust) -> None:
    """An unhurt monster stays so under a new maximum."""
    block, before = creatures.true_block(turn, monster), vitals.health(turn, monster)
    block = block.but(hp=intent.max_hp or block.hp, ac=intent.ac or block.ac)
    creatures.recast(turn, monster, block, creatures.alias_of(turn, monster))
    if before.hp == before.max:
        set_hp(turn, turn.get(Creature, monster), vitals.max_hp(turn, monster), None)
