"""Triggers that a GM sets in a scene: traps, hazards, levers and alarms."""

from . import listening, spawning
from .commands import (
    AddTriggers,
    ExportTriggers,
    ListTriggers,
    RemoveTrigger,
    ResetTriggers,
)
from .doors import DoorTried
from .interacting import Interact, Interacted, known_things
from .laying import MOST_SQUARES, any_laid, lay, lift_all
from .rehearsing import TriggerTried, TryTrigger, VetTriggers
from .reports import Standing, TriggerRemoved, TriggersExported, TriggersListed
from .schema import MOST_TRAPS, TRIGGERS, Affects, Trap, faults_of, squares_named, system
from .springing import TrapNoticed, TrapSprung

__all__ = [
    "MOST_SQUARES",
    "MOST_TRAPS",
    "TRIGGERS",
    "AddTriggers",
    "Affects",
    "DoorTried",
    "ExportTriggers",
    "Interact",
    "Interacted",
    "ListTriggers",
    "RemoveTrigger",
    "ResetTriggers",
    "Standing",
    "Trap",
    "TrapNoticed",
    "TrapSprung",
    "TriggerRemoved",
    "TriggerTried",
    "TriggersExported",
    "TriggersListed",
    "TryTrigger",
    "VetTriggers",
    "any_laid",
    "faults_of",
    "known_things",
    "lay",
    "lift_all",
    "listening",
    "spawning",
    "squares_named",
    "system",
]
