"""A GM's own boon or curse, typed on one line: `ac +2, speed x2, advantage on stealth`."""

import re

from pydantic import ValidationError

from innkeep_rules.kernel import Refused, Turn, choose, complaint
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary import STATS, Modifier, Trigger, ops

from .state import EFFECTS

_GRANTS = {"adv": "advantage", "dis": "disadvantage", "res": "resistance"}
_GRANTS |= {"vul": "vulnerability", "imm": "immunity"}
_GRANTED = re.compile(rf"({'|'.join(_GRANTS)})[a-z]* (?:(?:on|to) )?(.+)")
_CHANGED = re.compile(r"([a-z_ -]+?) ?([-+=×]|\bx) ?(\d[\dd.]*|d\d+)")
_BONUS_FIRST = re.compile(r"([-+]) ?(\d[\dd]*|d\d+) (?:to )?(.+)")
_SAVE = re.compile(r"([a-z]+) (?:save )?(?:dc ?)?(\d{1,2})")
_EXAMPLE = "Try: ac +2, save -1d4, speed x2, strength = 19, advantage on stealth, resist fire."


def read_modifiers(turn: Turn, typed: str) -> list[Modifier]:
    parts = re.split("[,;]", " ".join(typed.casefold().replace("−", "-").split()))
    return [_modifier(turn, part.strip()) for part in parts if part.strip()]


def read_save(typed: str) -> Trigger:
    """A save that ends the effect, at the end of each turn and after each rest."""
    save = save_in(typed).but(to="self", success=(ops.Remove(remove="this"),))
    return Trigger(on=("turn_end", "rest"), ops=save)


def save_in(typed: str) -> ops.Save:
    """As in `con 13`."""
    match = _SAVE.fullmatch(" ".join(typed.casefold().split()))
    if not match:
        raise Refused(f"“{typed}” is not a save. Give an ability and a DC, such as con 13.")
    ability = choose(match[1], {name: short for short, name in ABILITIES.items()}, "ability")
    return ops.Save(save=ability, dc=match[2])


def _modifier(turn: Turn, part: str) -> Modifier:
    if granted := _GRANTED.fullmatch(part):
        return Modifier(stat=_stat(turn, granted[2]), grant=_GRANTS[granted[1]])
    if changed := _CHANGED.fullmatch(part):
        stat, sign, amount = changed.groups()
    elif changed := _BONUS_FIRST.fullmatch(part):
        sign, amount, stat = changed.groups()
    else:
        raise Refused(f"“{part}” is not a modifier. {_EXAMPLE}")
    operation = {"+": "bonus", "-": "bonus", "=": "floor"}.get(sign, "scale")
    try:
        return Modifier.model_validate(
            {"stat": _stat(turn, stat), operation: f"-{amount}" if sign == "-" else amount}
        )
    except ValidationError as error:
        cause = complaint(error).rstrip(".")
        raise Refused(f"“{part}” is not a modifier: {cause}. {_EXAMPLE}") from None


def _stat(turn: Turn, typed: str) -> str:
    stats = {stat.replace("_", " "): stat for stat in sorted({*STATS, *turn.catalogue[EFFECTS]})}
    stats |= {str(short): name for short, name in ABILITIES.items()} | {"hp": "max_hp"}
    stats |= {"attacks": "attack", "saves": "save", "checks": "check", "extra attacks": "attacks"}
    stats |= {f"{short} saves": f"{short}_save" for short in ABILITIES}
    return choose(typed.replace("_", " "), stats, "stat")
