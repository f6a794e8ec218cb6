"""Rolling damage under the roller's own traits, such as Great Weapon Fighting."""

from innkeep_rules.dice import Expression, Roll
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.stats import Context

_STATS = frozenset({"damage_die", "damage_rerolls", "low_damage_dice"})


def roll_damage(turn: Turn, dice: Expression, context: Context) -> Roll:
    me = context.actor
    if not me or stats.profile(turn, me).modifiers.keys().isdisjoint(_STATS):
        return dice.roll(turn.dice)
    each_die = stats.read(turn, me, ("damage_die",), context)
    if each_die.sources("maximum"):
        return dice.roll(lambda sides: sides)
    rerolls = stats.read(turn, me, ("damage_rerolls",), context).value
    low = stats.read(turn, me, ("low_damage_dice",), context).value
    tries = 2 if each_die.sources("advantage") else 1
    rolls = [_rolled(turn, dice, each_die.value, rerolls, low) for _ in range(tries)]
    return max(rolls, key=lambda roll: roll.total)


def _rolled(turn: Turn, dice: Expression, least: int, rerolls: int, low: int) -> Roll:
    """`rerolls` go to the dice furthest below their average. Any up to `low` is rerolled too."""
    thrown: list[tuple[int, int]] = []

    def throw(sides: int) -> int:
        thrown.append((max(turn.dice(sides), min(least, sides)), sides))
        return thrown[-1][0]

    dice.roll(throw)
    faces = [face for face, _ in thrown]
    shortfalls = sorted(
        (2 * face - sides - 1, at, sides) for at, (face, sides) in enumerate(thrown)
    )
    for shortfall, at, sides in shortfalls[: max(0, rerolls)]:
        if shortfall < 0:
            faces[at] = throw(sides)
    kept = iter([throw(thrown[at][1]) if face <= low else face for at, face in enumerate(faces)])
    return dice.roll(lambda sides: min(next(kept, 0), sides) or throw(sides))
