"""Using powers: costs, targets, ops, triggers, and the reactions that interrupt them."""

from . import basic_ops
from .commands import Act, Kind, TurnYielded, find_power, most_targets, options_of, powers_of
from .damage_dice import roll_damage
from .moments import announce, announce_own, fire
from .moving import Move, cannot_stand, stand_up
from .planning import Plan, context_of, plan, slot_levels
from .prompts import (
    Answer,
    OffersShown,
    PromptClosed,
    SetOrder,
    ShowOffers,
    close_prompt,
    refuse_if_waiting,
    reopen,
)
from .ranking import at_will_attacks, is_attack, offensive
from .running import Blow, Contextual, Interruptible, Run, run
from .state import (
    ACTIONS,
    OBJECTIONS,
    OPS,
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
from .using import begin

__all__ = [
    "ACTIONS",
    "OBJECTIONS",
    "OPS",
    "Act",
    "Answer",
    "Blow",
    "Contextual",
    "Interruptible",
    "Kind",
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
    "Run",
    "SetOrder",
    "ShowOffers",
    "TableRolled",
    "TurnYielded",
    "announce",
    "announce_own",
    "at_will_attacks",
    "basic_ops",
    "begin",
    "cannot_stand",
    "close_prompt",
    "context_of",
    "find_power",
    "fire",
    "is_attack",
    "most_targets",
    "offensive",
    "options_of",
    "plan",
    "powers_of",
    "refuse_if_waiting",
    "reopen",
    "roll_damage",
    "run",
    "slot_levels",
    "stand_up",
    "system",
]
