"""Hit Point Dice are pools, one for each size of die (SRD p25, p187)."""

from collections import Counter
from collections.abc import Iterator

from innkeep_rules.kernel import Catalogue, System, Turn
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import pools, stats, vitals
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.stats import INNATE, Context, Trait
from innkeep_rules.vocabulary import Effect, Pool, StatBlock, expression

system = System(__package__)

_SIZES = (12, 10, 8, 6)


@system.plugs(INNATE, "hit dice")
def hit_dice(catalogue: Catalogue, block: StatBlock) -> Iterator[Trait]:
    counts: Counter[int] = Counter()
    for key, level in block.classes.items():
        if key in catalogue[CLASSES]:
            counts[catalogue[CLASSES][key].hit_die] += level
    recovers = "long" if edition(catalogue.ruleset).hit_dice_regained == "all" else "never"
    dice = {}
    for size in _SIZES:
        foreign = block.pools.get(key := f"hit-d{size}")  # Those of a class from another tool.
        if counts[size] or foreign:
            most = f"{counts[size]} + {foreign.max}" if foreign else counts[size]
            dice[key] = Pool(name=_name(size), max=most, recovers=recovers)
    if dice:
        yield Trait.of("hit-dice", Effect(name="Hit Dice", quiet=True, pools=dice))


def regain_half(turn: Turn, creature: str) -> Iterator[tuple[str, int]]:
    """Half of them all and at least one, the largest first. Yields each name and amount."""
    owed = max(1, stats.profile(turn, creature).block.level // 2)
    for size in _SIZES:
        if gained := pools.change(turn, creature, f"hit-d{size}", owed):
            owed -= gained
            yield _name(size), gained


def _name(size: int) -> str:
    return f"Hit Dice (d{size})"


def next_die(turn: Turn, creature: str) -> int | None:
    """The largest that is left, if the creature is hurt."""
    unhurt = turn.get(vitals.Vitals, creature).hp >= vitals.max_hp(turn, creature)
    if unhurt or stats.is_blocked(turn, creature, "healing"):
        return None
    return next((size for size in _SIZES if pools.left(turn, creature, f"hit-d{size}")), None)


def spend(turn: Turn, creature: str, count: int | None) -> None:
    """With no count, spend while an average roll would not be wasted."""
    scope = stats.scope(turn, creature, Context())
    while count != 0 and (size := next_die(turn, creature)):
        die = expression(f"1d{size} + con", scope)
        missing = vitals.max_hp(turn, creature) - turn.get(vitals.Vitals, creature).hp
        if count is None and missing < die.average:
            return
        pools.change(turn, creature, f"hit-d{size}", -1)
        roll = vitals.roll_healing(turn, creature, die)
        vitals.regain(turn, creature, max(1, roll.total), roll, "Hit Die")
        count = count and count - 1
