"""Using powers: costs, targets, ops, triggers, and the reactions that interrupt them."""

from . import basic_ops
from .aiming import AIM_LIMITS, ZONE_LIMITS, Blast, aimed, best_blast, beyond, going, shape_of
from .beginning import begin
from .choosing import options_of
from .closing import TurnYielded, launch
from .commands import Act, AimPreviewed, Kind, find_power, powers_of, work_out
from .contexts import context_of
from .costs import slot_levels
from .damage_dice import roll_damage
from .displacing import ZONE_MOVES, feet_of
from .firing import Firing, RanTooDeep
from .instructing import SetOrder
from .mapless import AREAS
from .moments import announce, announce_own, announce_to_all, fire
from .moving import Move, RoutePreviewed, cannot_stand, stand_up
from .planning import Plan, plan
from .prompts import (
    Answer,
    OffersShown,
    PromptClosed,
    ShowOffers,
    close_prompt,
    refuse_if_waiting,
    reopen,
)
from .ranking import at_will_attacks, is_attack
from .reach import closes_in, reach_of
from .readiness import Mount, is_spent, rearm, turns_left
from .relocating import HeldBack
from .routes import Route, Router
from .running import Blow, Contextual, Interruptible, Run, run
from .state import (
    ACTIONS,
    INABILITIES,
    OBJECTIONS,
    OPS,
    Fallback,
    Narrated,
    Orders,
    OrderSet,
    PowerBegan,
    PowerFailed,
    PowerFinished,
    PowerTookEffect,
    PowerUsed,
    Prompt,
    PromptOpened,
    TableRolled,
    system,
)
from .targeting import is_aimed_at_a_place, most_targets
from .walking import EnemySighted, Walking

__all__ = [
    "ACTIONS",
    "AIM_LIMITS",
    "AREAS",
    "INABILITIES",
    "OBJECTIONS",
    "OPS",
    "ZONE_LIMITS",
    "ZONE_MOVES",
    "Act",
    "AimPreviewed",
    "Answer",
    "Blast",
    "Blow",
    "Contextual",
    "EnemySighted",
    "Fallback",
    "Firing",
    "HeldBack",
    "Interruptible",
    "Kind",
    "Mount",
    "Move",
    "Narrated",
    "OffersShown",
    "OrderSet",
    "Orders",
    "Plan",
    "PowerBegan",
    "PowerFailed",
    "PowerFinished",
    "PowerTookEffect",
    "PowerUsed",
    "Prompt",
    "PromptClosed",
    "PromptOpened",
    "RanTooDeep",
    "Route",
    "RoutePreviewed",
    "Router",
    "Run",
    "SetOrder",
    "ShowOffers",
    "TableRolled",
    "TurnYielded",
    "Walking",
    "aimed",
    "announce",
    "announce_own",
    "announce_to_all",
    "at_will_attacks",
    "basic_ops",
    "begin",
    "best_blast",
    "beyond",
    "cannot_stand",
    "close_prompt",
    "closes_in",
    "context_of",
    "feet_of",
    "find_power",
    "fire",
    "going",
    "is_aimed_at_a_place",
    "is_attack",
    "is_spent",
    "launch",
    "most_targets",
    "options_of",
    "plan",
    "powers_of",
    "reach_of",
    "rearm",
    "refuse_if_waiting",
    "reopen",
    "roll_damage",
    "run",
    "shape_of",
    "slot_levels",
    "stand_up",
    "system",
    "turns_left",
    "work_out",
]
