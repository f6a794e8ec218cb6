"""Who exists: characters and monsters, their stat blocks, and the members who play them."""

from .roster import add, hand_to, is_taken, named_like, remove, rename, same_side
from .state import (
    CLASSES,
    MONSTERS,
    Build,
    CharacterClass,
    Creature,
    CreatureAdded,
    CreatureRemoved,
    CreatureRenamed,
    Kit,
    Player,
    player_key,
    system,
)

__all__ = [
    "CLASSES",
    "MONSTERS",
    "Build",
    "CharacterClass",
    "Creature",
    "CreatureAdded",
    "CreatureRemoved",
    "CreatureRenamed",
    "Kit",
    "Player",
    "add",
    "hand_to",
    "is_taken",
    "named_like",
    "player_key",
    "remove",
    "rename",
    "same_side",
    "system",
]
