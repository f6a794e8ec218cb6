"""An actor of Foundry VTT's dnd5e system, from its Export Data."""

from .reader import read

__all__ = ["read"]
