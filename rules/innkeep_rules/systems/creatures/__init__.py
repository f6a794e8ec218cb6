"""Who exists: characters and monsters, their stat blocks, and the members who play them."""

from .classes import CLASSES, CharacterClass, Kit, open_classes
from .directory import every_character, is_taken, named_like
from .disguises import Disguise, alias_of, disguised, recast, true_block
from .roster import (
    LONGEST_NAME,
    add,
    fault_in_name,
    hand_to,
    remove,
    rename,
    same_side,
)
from .state import (
    MONSTERS,
    Build,
    Creature,
    CreatureAdded,
    CreatureRemoved,
    CreatureRenamed,
    Player,
    player_key,
    system,
)

__all__ = [
    "CLASSES",
    "LONGEST_NAME",
    "MONSTERS",
    "Build",
    "CharacterClass",
    "Creature",
    "CreatureAdded",
    "CreatureRemoved",
    "CreatureRenamed",
    "Disguise",
    "Kit",
    "Player",
    "add",
    "alias_of",
    "disguised",
    "every_character",
    "fault_in_name",
    "hand_to",
    "is_taken",
    "named_like",
    "open_classes",
    "player_key",
    "recast",
    "remove",
    "rename",
    "same_side",
    "system",
    "true_block",
]
