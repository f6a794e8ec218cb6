"""A server's settings for its world."""

from pydantic import Field

from innkeep_rules.kernel import GM_DESK, SERVER, Event, Intent, Record, Refused, Turn
from innkeep_rules.systems import effects
from innkeep_rules.systems.creatures import Creature, player_key
from innkeep_rules.vocabulary import read_seconds

from .schema import system

IDLE_AFTER = range(30, 3601)


class Customs(Record):
    noun = "settings"

    idle_after: int = 180
    """Set with /gm world settings idle_after: the time with no tap until one is idle, in seconds.
    """
    spare_idle: bool = True
    """Set with /gm world settings spare_idle: whether the idle leave fights, and are not attacked.
    """
    daily_xp: int = 2000
    """Set with /gm world settings daily_xp: the most XP that a member earns in a day."""
    daily_gold: int = 100
    """Set with /gm world settings daily_gold: the most gold that a member earns in a day."""
    daily_items: int = 30
    """Set with /gm world settings daily_items: the most drops and rewarded items in a day."""
    per_character: bool = False
    """Set with /gm world settings per_character: whether caps and energy are by character."""


class SetCustoms(Intent):
    policy = GM_DESK

    idle_after: str | None = None
    spare_idle: bool | None = None
    daily_xp: int | None = Field(default=None, ge=0)
    daily_gold: int | None = Field(default=None, ge=0)
    daily_items: int | None = Field(default=None, ge=0)
    per_character: bool | None = None
    stop_at_1_hp: bool | None = None


class CustomsShown(Event):
    journalled = False

    customs: Customs
    stop_at_1_hp: bool


def account_of(turn: Turn, character: str) -> str:
    """The key under which what it earns and spends in a day is counted."""
    owner = turn.get(Creature, character).owner
    if owner is None or turn.get(Customs, SERVER).per_character:
        return character
    return player_key(owner)


@system.handles
def set_customs(turn: Turn, intent: SetCustoms) -> None:
    changes = intent.model_dump(exclude_none=True, exclude={"stop_at_1_hp"})
    if intent.stop_at_1_hp is not None:
        effects.set_mercy(turn, spares=intent.stop_at_1_hp)
    if intent.idle_after is not None:
        changes["idle_after"] = read_seconds(intent.idle_after)
        if changes["idle_after"] not in IDLE_AFTER:
            raise Refused("Give idle_after from 30s to 1h. To protect nobody, set spare_idle.")
    turn.put(SERVER, customs := turn.get(Customs, SERVER).but(**changes))
    turn.emit(CustomsShown(customs=customs, stop_at_1_hp=turn.get(effects.Mercy, SERVER).spares))
