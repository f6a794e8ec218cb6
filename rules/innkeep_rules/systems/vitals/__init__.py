"""Hit Points: damage, healing, dropping to 0, and death."""

from . import death, falling
from .commands import Fall, GiveDamage, GiveHealing, damage_type_named
from .dying import DeathSave, is_dying
from .health import die, regain, restore, revive, roll_healing
from .mending import health_now, mend_at, settle
from .reading import health, is_dead, is_out, max_hp
from .state import (
    Damaged,
    DeathSaveCounted,
    Died,
    Healed,
    HealingBlocked,
    Health,
    Revived,
    Stabilised,
    Vitals,
    system,
)

__all__ = [
    "Damaged",
    "DeathSave",
    "DeathSaveCounted",
    "Died",
    "Fall",
    "GiveDamage",
    "GiveHealing",
    "Healed",
    "HealingBlocked",
    "Health",
    "Revived",
    "Stabilised",
    "Vitals",
    "damage_type_named",
    "death",
    "die",
    "falling",
    "health",
    "health_now",
    "is_dead",
    "is_dying",
    "is_out",
    "max_hp",
    "mend_at",
    "regain",
    "restore",
    "revive",
    "roll_healing",
    "settle",
    "system",
]
