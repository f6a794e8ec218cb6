"""Bright Light, Dim Light and Darkness, and who sees in them (SRD p11)."""

from . import fogging, quenching, seeing
from .ambience import LightChanged, SetLight
from .state import Ambience, system

__all__ = ["Ambience", "LightChanged", "SetLight", "fogging", "quenching", "seeing", "system"]
