"""Making characters, and reading their sheets."""

from .home import ENGROSSED, HomeShown, ShowHome
from .making import (
    PREGENS,
    CharacterDeleted,
    CharacterMade,
    CharactersListed,
    DeleteCharacter,
    ListCharacters,
    MakePregen,
    calling,
    free_name,
    make,
    numbered_name,
    own_names,
    rename,
    system,
)
from .menus import Aim, AimShown, ListPowers, PowersListed
from .quick import MakeQuick
from .sheet import Inspect, Inspected, Sheet, SheetShown, ShowSheet

__all__ = [
    "ENGROSSED",
    "PREGENS",
    "Aim",
    "AimShown",
    "CharacterDeleted",
    "CharacterMade",
    "CharactersListed",
    "DeleteCharacter",
    "HomeShown",
    "Inspect",
    "Inspected",
    "ListCharacters",
    "ListPowers",
    "MakePregen",
    "MakeQuick",
    "PowersListed",
    "Sheet",
    "SheetShown",
    "ShowHome",
    "ShowSheet",
    "calling",
    "free_name",
    "make",
    "numbered_name",
    "own_names",
    "rename",
    "system",
]
