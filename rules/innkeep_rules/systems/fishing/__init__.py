"""Fish, and the waters that they live in."""

from .angling import EFFORT, CastLine, FishingOffered, LineCast, WatersShown
from .schema import system

__all__ = ["EFFORT", "CastLine", "FishingOffered", "LineCast", "WatersShown", "system"]
