"""The commands of D&D that any game has, played by the Generic ruleset."""

from .affecting import PRESETS
from .making import (
    FormOffered,
    FormRejected,
    OpenCharacter,
    Rewritten,
    Sketch,
    WriteCharacter,
)
from .ordering import OrderJoined
from .ready_made import READY_MADE
from .retelling import GameChanged, OrderListed, OrderOpened, TurnCalled
from .rolls import Checked, Thrown
from .showing import Borne, Entered, Gathered, Listed, NumbersShown, Score, Welcomed
from .spending import PoolMoved, Refreshed
from .state import GAME, IN_PLAY, GameEntry, Gauge, Standing, rules_of, system

__all__ = [
    "GAME",
    "IN_PLAY",
    "PRESETS",
    "READY_MADE",
    "Borne",
    "Checked",
    "Entered",
    "FormOffered",
    "FormRejected",
    "GameChanged",
    "GameEntry",
    "Gathered",
    "Gauge",
    "Listed",
    "NumbersShown",
    "OpenCharacter",
    "OrderJoined",
    "OrderListed",
    "OrderOpened",
    "PoolMoved",
    "Refreshed",
    "Rewritten",
    "Score",
    "Sketch",
    "Standing",
    "Thrown",
    "TurnCalled",
    "Welcomed",
    "WriteCharacter",
    "rules_of",
    "system",
]
