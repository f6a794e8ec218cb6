"""Saved fights, and how they would go."""

from .loading import EncounterLoaded, LoadEncounter
from .rating import RateEncounter, SetUpTrials, Setup, TrialsSetUp
from .shelf import EncounterRemovalAsked, EncounterRemoved, EncounterSaved, EncountersListed, ListEncounters, RemoveEncounter, SaveEncounter
from .state import LONGEST_NAME, Summary, system
from .trials import MOST_ROUNDS, Trial, trials

__all__ = ['EncounterLoaded', 'EncounterRemovalAsked', 'EncounterRemoved', 'EncounterSaved', 'EncountersListed', 'LONGEST_NAME', 'ListEncounters', 'LoadEncounter', 'MOST_ROUNDS', 'RateEncounter', 'RemoveEncounter', 'SaveEncounter', 'SetUpTrials', 'Setup', 'Summary', 'Trial', 'TrialsSetUp', 'system', 'trials']
