"""An attack as a sheet shows it: its bonus to hit and its damage."""

import re

from innkeep_rules.dice import parse
from innkeep_rules.kernel import Turn, Value
from innkeep_rules.systems import powers, stats
from innkeep_rules.vocabulary import filled, number, ops


class AttackLine(Value):
    name: str
    bonus: int
    damage: tuple[tuple[str, str], ...]


def attack_line(turn: Turn, me: str, grant: stats.Grant) -> AttackLine | None:
    op = next((op for op in grant.power.ops if isinstance(op, ops.Attack)), None)
    if op is None or grant.power.level:
        return None
    known = stats.profile(turn, me)
    context = powers.context_of(known, me, grant, 0)
    context = context.but(tags=context.tags | {"attack", op.attack})
    kinds = {step.type for step in op.hit if isinstance(step, ops.Damage) and step.type}
    typed = context.but(tags=context.tags | kinds)
    scope = stats.scope(turn, me, context)
    extra = stats.read(turn, me, ("damage", "damage_roll"), typed).value
    own = context.values["mod"] + known.value("pb") * op.proficient
    if op.bonus is not None:
        own = number(str(op.bonus), scope)
    damage = [
        (
            _summed(f"{filled(step.damage, scope)} + {0 if place else extra}"),
            step.type or "",
        )
        for place, step in enumerate(op.hit)
        if isinstance(step, ops.Damage) and not step.when
    ]
    bonus = own + stats.read(turn, me, ("d20", "attack"), context).value
    return AttackLine(name=grant.power.name, bonus=bonus, damage=tuple(damage))


def _summed(dice: str) -> str:
    """With the plain numbers at its end added up: `1d8 + 1 + 6` is `1d8 + 7`."""
    tail = re.search(r"(^-?\d+)?( [-+] -?\d+)+$", dice)
    assert tail
    rolled, fixed = dice[: tail.start()], parse(tail[0] if tail[1] else f"0{tail[0]}").constant or 0
    if not rolled:
        return str(max(0, fixed))
    return f"{rolled} {'+' if fixed > 0 else '-'} {abs(fixed)}" if fixed else rolled
