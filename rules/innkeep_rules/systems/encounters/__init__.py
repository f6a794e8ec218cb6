"""Saved fights, and how they would go."""

from .loading import EncounterLoaded, LoadEncounter
from .rating import RateEncounter, Setup, SetUpTrials, TrialsSetUp
from .shelf import (
    EncounterRemovalAsked,
    EncounterRemoved,
    EncounterSaved,
    EncountersListed,
    ListEncounters,
    RemoveEncounter,
    SaveEncounter,
)
from .state import LONGEST_NAME, Summary, system
from .trials import MOST_ROUNDS, Trial, trials

__all__ = [
    "LONGEST_NAME",
    "MOST_ROUNDS",
    "EncounterLoaded",
    "EncounterRemovalAsked",
    "EncounterRemoved",
    "EncounterSaved",
    "EncountersListed",
    "ListEncounters",
    "LoadEncounter",
    "RateEncounter",
    "RemoveEncounter",
    "SaveEncounter",
    "SetUpTrials",
    "Setup",
    "Summary",
    "Trial",
    "TrialsSetUp",
    "system",
    "trials",
]
