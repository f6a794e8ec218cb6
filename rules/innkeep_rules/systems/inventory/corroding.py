"""The `corrode` and `mend` ops (Black Pudding, Gray Ooze and Rust Monster)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import powers
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import number, ops

from . import holding
from .renames import contents
from .schema import Item, system
from .state import GearCorroded, Held, Quiver

_RUINED_WEAPON = 5
_RUINED_ARMOR = 10
"""The AC at which it is destroyed."""


@system.plugs(OPS, ops.Corrode)
def corrode(turn: Turn, op: ops.Corrode, context: Context) -> None:
    holder = context.target
    if op.corrode in ("armor", "metal"):
        if exposed := _exposed(turn, holder, metal=op.corrode == "metal"):
            _wear_down(turn, holder, exposed)
        return
    frame = None if context.answering is None else turn.stack[context.answering]
    used = frame.context.item if isinstance(frame, powers.Contextual) else ""
    held = holding.find(turn, holder, used)
    if not (held and (weapon := held.rules(turn.catalogue).weapon)):
        return
    if op.corrode == "ammunition":
        _eat_away(turn, holder, weapon.ammunition or "")
    elif not weapon.ammunition and _is_plain(turn, held):
        _wear_down(turn, holder, held)


@system.plugs(OPS, ops.Mend)
def mend(turn: Turn, _op: ops.Mend, context: Context) -> None:
    holder = context.target
    corroded = (held for held in contents(turn, holder).items if held.corrosion)
    if worst := max(corroded, key=lambda held: held.corrosion, default=None):
        name = worst.rules(turn.catalogue).name
        holding.update(turn, holder, worst.but(corrosion=0, name=name))
        turn.emit(GearCorroded(creature=turn.get(Creature, holder), name=name, penalty=0))


def _exposed(turn: Turn, holder: str, *, metal: bool) -> Held | None:
    """The armor that is worn or, failing that for `metal`, a weapon: one in hand if any is."""
    plain = (held for held in contents(turn, holder).items if _is_plain(turn, held))
    gear = [(held, held.rules(turn.catalogue)) for held in plain]
    gear = [(held, item) for held, item in gear if item.metal or not metal]
    armor = [held for held, item in gear if item.slot == "armor" and held.equipped]
    weapons = [h for h, item in gear if metal and item.weapon and holding.at_hand(turn, holder, h)]
    return max((*armor, *weapons), key=lambda held: held.equipped, default=None)


def _is_plain(turn: Turn, held: Held) -> bool:
    item = held.rules(turn.catalogue)
    gear = item.weapon or item.armor
    return gear is not None and (gear.kind == held.item or item.mundane)


def _wear_down(turn: Turn, holder: str, held: Held) -> None:
    item, penalty = held.rules(turn.catalogue), held.corrosion + 1
    ruined = penalty >= _ruinous(item)
    worn = held.but(
        count=1,
        unvouched=min(1, held.unvouched),
        corrosion=penalty,
        name=f"{item.name} (-{penalty})",
    )
    if ruined:
        holding.update(turn, holder, held.but(count=held.count - 1))
    elif held.key != held.item:
        holding.update(turn, holder, worn)
    else:
        _set_apart(turn, holder, held, worn.but(key=turn.new_id("i")))
    creature = turn.get(Creature, holder)
    turn.emit(GearCorroded(creature=creature, name=item.name, penalty=None if ruined else penalty))


def _ruinous(item: Item) -> int:
    return number(item.armor.ac, lambda _: 0) - _RUINED_ARMOR if item.armor else _RUINED_WEAPON


def _set_apart(turn: Turn, holder: str, stack: Held, one: Held) -> None:
    """It is no longer like the rest of its stack. If it was thrown, it still lies where it fell."""
    if len(contents(turn, holder).items) >= holding.MOST_LINES:
        return
    holding.update(turn, holder, stack.but(count=stack.count - 1, equipped=False))
    holding.add(turn, holder, one)
    loosed = turn.get(Quiver, holder).loosed
    if thrown := loosed.get(stack.key):
        turn.put(holder, Quiver(loosed={**loosed, stack.key: thrown - 1, one.key: 1}))


def _eat_away(turn: Turn, holder: str, ammunition: str) -> None:
    """The piece that was just shot will not be found again."""
    loosed, stack = turn.get(Quiver, holder).loosed, holding.find(turn, holder, ammunition)
    if stack and loosed.get(ammunition):
        turn.put(holder, Quiver(loosed={**loosed, ammunition: loosed[ammunition] - 1}))
        holding.update(turn, holder, stack.but(count=stack.count - 1))
