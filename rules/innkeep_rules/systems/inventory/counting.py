"""Items by their ids, as a recipe or an errand names them."""

from collections.abc import Mapping

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems.creatures import Creature

from . import handing
from .renames import contents
from .schema import ITEMS
from .state import Goods


def goods_of(turn: Turn, counts: Mapping[str, int]) -> list[Goods]:
    items = turn.catalogue[ITEMS]
    if gone := [key for key in counts if key not in items]:
        raise Refused(f"“{gone[0]}” is no longer in this server's content. A GM can bring it back.")
    return [Goods(key=key, name=items[key].name, count=n) for key, n in counts.items() if n]


def count_of(turn: Turn, holder: str, item: str) -> int:
    return sum(held.count for held in contents(turn, holder).items if held.item == item)


def lacking(turn: Turn, holder: str, counts: Mapping[str, int]) -> list[Goods]:
    short = {item: max(0, n - count_of(turn, holder, item)) for item, n in counts.items()}
    return goods_of(turn, short)


def use_up(turn: Turn, holder: str, counts: Mapping[str, int]) -> list[Goods]:
    """All of them, or a refusal that says what is short. What is worn or attuned goes last."""
    if short := lacking(turn, holder, counts):
        wanted = ", ".join(f"{goods.count:,} more of {goods.name}" for goods in short)
        raise Refused(
            f"{turn.get(Creature, holder).name} needs {wanted}. Gather or buy that first."
        )
    left, used = dict(counts), []
    for held in sorted(contents(turn, holder).items, key=lambda h: h.equipped or h.attuned):
        if count := min(left.get(held.item, 0), held.count):
            used.append(goods := Goods(key=held.key, name=held.name, count=count))
            handing.check_can_part_with(turn, holder, goods)
            handing.destroy(turn, holder, goods)
            left[held.item] -= count
    return used
