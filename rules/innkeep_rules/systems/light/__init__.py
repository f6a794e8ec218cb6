"""Bright Light, Dim Light and Darkness, and who sees in them (SRD p11)."""

from . import quenching, seeing
from .ambience import LightChanged, SetLight
from .state import Ambience, system

__all__ = ["Ambience", "LightChanged", "SetLight", "quenching", "seeing", "system"]
