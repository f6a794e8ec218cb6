"""Conditions, boons, curses and spells at work: applying them, timing them and ending them."""

from . import switching
from .applying import apply
from .commands import GiveEffect, anchor_of, offered_effects, typed_span
from .ending import dependents, end, remove
from .keeping import instances_of, names
from .mercy import Mercy, is_spared, set_mercy
from .short_form import read_modifiers, save_in
from .state import (
    EFFECTS,
    CursesLifted,
    EffectApplied,
    EffectEnded,
    EffectResisted,
    Effects,
    Instance,
    InstanceEnded,
    system,
)
from .timing import count_a_round, end_with_rest, postpone, seconds_left

__all__ = [
    "EFFECTS",
    "CursesLifted",
    "EffectApplied",
    "EffectEnded",
    "EffectResisted",
    "Effects",
    "GiveEffect",
    "Instance",
    "InstanceEnded",
    "Mercy",
    "anchor_of",
    "apply",
    "count_a_round",
    "dependents",
    "end",
    "end_with_rest",
    "instances_of",
    "is_spared",
    "names",
    "offered_effects",
    "postpone",
    "read_modifiers",
    "remove",
    "save_in",
    "seconds_left",
    "set_mercy",
    "switching",
    "system",
    "typed_span",
]
