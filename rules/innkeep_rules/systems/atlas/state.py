from typing import NamedTuple

from innkeep_rules.grid import Board
from innkeep_rules.kernel import Policy, Record, System
from innkeep_rules.rulesets import is_dnd

system = System(__package__, module="Maps", serves=is_dnd)

ATLAS = "atlas"
"""The key of a server's index of maps."""

STAGING = Policy(gm_only=True, while_paused=True)
"""A move that waits for a reaction must find the ground as it left it."""


class Listing(NamedTuple):
    key: str
    name: str
    width: int
    height: int


class Atlas(Record):
    """It links to no board, so that listing them loads none."""

    noun = "atlas"

    maps: tuple[Listing, ...] = ()


class SavedMap(Record):
    noun = "saved map"

    board: Board = Board()
