"""/gm damage, /gm heal and /gm fall."""

from pydantic import Field

from innkeep_rules.dice import parse
from innkeep_rules.kernel import GM_COMMAND, Intent, Refused, Turn, choose
from innkeep_rules.systems import powers, scenes
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import DAMAGE_TYPES, DamageType, ops

from .blows import rolled
from .damage import hurt
from .health import regain, revive, shield
from .reading import is_dead, refuse_if_dead
from .state import system


class _OnTargets(Intent):
    policy = GM_COMMAND

    targets: tuple[str, ...] = Field(min_length=1)


class GiveDamage(_OnTargets):
    amount: str
    """A number or dice, rolled once. Tags such as `2d6[fire]` give parts their own types."""
    type: str = ""
    critical: bool = False


class GiveHealing(_OnTargets):
    amount: str
    temporary: bool = False
    revive: bool = False


class Fall(_OnTargets):
    feet: int = Field(ge=10)


@system.handles
def give_damage(turn: Turn, intent: GiveDamage) -> None:
    targets = _living(turn, intent.targets)
    parts = [
        rolled(
            turn, amount, damage_type_named(tag or intent.type), Context(doubled=intent.critical)
        )
        for tag, amount in parse(intent.amount).by_tag().items()
    ]
    if sum(part.amount for part in parts) < 0 and not any(part.roll for part in parts):
        raise Refused("Damage cannot be negative. To restore Hit Points, use /gm heal.")
    for target in targets:
        hurt(turn, parts, Context(target=target.id, doubled=intent.critical))


@system.handles
def give_healing(turn: Turn, intent: GiveHealing) -> None:
    targets = (
        scenes.gm_targets(turn, intent.targets) if intent.revive else _living(turn, intent.targets)
    )
    amount = parse(intent.amount)
    roll = amount.roll(turn.dice)
    if roll.total < 0:
        raise Refused("Healing cannot be negative. To take Hit Points, use /gm damage.")
    shown = roll if amount.constant is None else None
    for target in targets:
        was_dead = is_dead(turn, target.id)
        revive(turn, target.id)
        if intent.temporary:
            shield(turn, target.id, roll.total, shown)
        else:
            regain(turn, target.id, roll.total - was_dead, shown)


@system.handles
def fall(turn: Turn, intent: Fall) -> None:
    for target in _living(turn, intent.targets):
        powers.run(turn, (ops.Fall(fall=intent.feet),), Context(actor=target.id, target=target.id))


def _living(turn: Turn, names: tuple[str, ...]) -> list[Creature]:
    targets = scenes.gm_targets(turn, names)
    for target in targets:
        refuse_if_dead(turn, target)
    return targets


def damage_type_named(typed: str) -> DamageType | None:
    return choose(typed, {kind: kind for kind in DAMAGE_TYPES}, "damage type") if typed else None
