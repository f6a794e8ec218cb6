"""The only functions that change an inventory."""

from innkeep_rules.kernel import Refused, Turn, steady
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Reshaped

from .renames import contents
from .schema import ITEMS
from .state import Bag, Held, Inventory, Line, Quiver

MOST_LINES = 200
"""Limit on gear: kinds of item in one bag, or on the ground."""
MOST_GOLD = 10**10
COINS_IN_A_POUND = 50


def gain(turn: Turn, holder: str, item_id: str, count: int) -> None:
    """Make new items."""
    item = turn.catalogue[ITEMS][item_id]
    if item.stacks:
        add(turn, holder, Held(key=item_id, item=item_id, name=item.name, count=count))
        return
    _room(turn, holder, count)
    made = [Held(key=turn.new_id("i"), item=item_id, name=item.name) for _ in range(count)]
    _keep(turn, holder, items=(*contents(turn, holder).items, *made))


def add(turn: Turn, holder: str, incoming: Held) -> None:
    if stack := find(turn, holder, incoming.key):
        update(turn, holder, stack.but(count=stack.count + incoming.count))
    else:
        _room(turn, holder, 1)
        _keep(turn, holder, items=(*contents(turn, holder).items, incoming))


def take(turn: Turn, holder: str, held: Held, count: int) -> Held:
    """Remove some of a stack and return them, neither worn nor attuned."""
    check_stock(turn, holder, held, count)
    update(turn, holder, held.but(count=held.count - count))
    return held.but(count=count, equipped=False, attuned=False, unvouched=0)


def update(turn: Turn, holder: str, changed: Held) -> None:
    changed = changed.but(unvouched=min(changed.unvouched, changed.count))
    items = (changed if held.key == changed.key else held for held in contents(turn, holder).items)
    _keep(turn, holder, items=tuple(held for held in items if held.count))


def pay(turn: Turn, holder: str, copper: int) -> None:
    """Take coins out or, for a negative amount, put them in. Change is always made."""
    check_purse(turn, holder, copper)
    inventory = turn.get(Inventory, holder)
    purse = inventory.copper - copper
    if purse > 100 * MOST_GOLD:
        raise Refused(f"There is room for {MOST_GOLD:,} gp in one place. Spend or move some first.")
    turn.put(holder, inventory.but(copper=purse, unvouched=min(inventory.unvouched, purse)))


def check_stock(turn: Turn, holder: str, held: Held, count: int) -> None:
    if count > (there := at_hand(turn, holder, held)):
        raise _shortage(turn, holder, f"{there:,} of {held.name}")


def check_purse(turn: Turn, holder: str, copper: int) -> None:
    inventory = turn.get(Inventory, holder)
    if copper > inventory.copper:
        raise _shortage(turn, holder, in_gold(inventory.copper))
    if copper > inventory.copper - inventory.unvouched:
        wait_for_approval(turn, holder, in_gold(inventory.unvouched))


def wait_for_approval(turn: Turn, holder: str, what: str) -> None:
    if not turn.caller.gm:
        name = turn.get(Creature, holder).name
        raise Refused(
            f"{name} came to this server with {what}, and must keep that for now."
            f" Ask a GM to press Approve on /sheet character:{name}"
        )


def in_gold(copper: int) -> str:
    return f"{copper / 100:,.15g} gp"


def find(turn: Turn, holder: str, key: str) -> Held | None:
    return _by_key(turn, holder).get(key)


@steady
def _by_key(turn: Turn, holder: str) -> dict[str, Held]:
    return {held.key: held for held in contents(turn, holder).items}


def still_held(turn: Turn, holder: str, key: str, name: str = "that") -> Held:
    if held := find(turn, holder, key):
        return held
    who = turn.get(Creature, holder).name
    raise Refused(f"{who} no longer has {name}." if who else "That is no longer there.")


def at_hand(turn: Turn, holder: str, held: Held | None) -> int:
    return held.count - turn.get(Quiver, holder).loosed.get(held.key, 0) if held else 0


def room_for(turn: Turn, creature: str, held: Held) -> str | None:
    """Why an item cannot be equipped, if it cannot. Size never matters, only the body's slots."""
    item, name = held.rules(turn.catalogue), turn.get(Creature, creature).name
    if item.slot is None:
        return f"{held.name} is not something to wear or hold. It works from the bag."
    places = stats.profile(turn, creature).block.body.count(item.slot)
    if not places:
        return f"{held.name} goes in the {item.slot} slot, and {name}'s body has none."
    if places < item.slots_taken:
        return f"{held.name} takes two hands, and {name} has one."
    worn = [(h, h.rules(turn.catalogue)) for h in contents(turn, creature).items if h.equipped]
    rivals = [(h, rules) for h, rules in worn if rules.slot == item.slot]
    second_shield = item.armor and any(rules.armor for _, rules in rivals)
    if second_shield or sum(rules.slots_taken for _, rules in rivals) + item.slots_taken > places:
        return f"{name} must first unequip {' or '.join(h.name for h, _ in rivals)}."
    return None


def weight_of(turn: Turn, holder: str) -> float:
    inventory = contents(turn, holder)
    coins = inventory.copper // 100 + inventory.copper // 10 % 10 + inventory.copper % 10
    gear = sum(held.count * held.rules(turn.catalogue).weight for held in inventory.items)
    return round(gear + coins / COINS_IN_A_POUND, 2)


def bag_of(turn: Turn, holder: str) -> Bag:
    inventory = contents(turn, holder)
    lines = [
        Line(name=h.name, count=at_hand(turn, holder, h), equipped=h.equipped, attuned=h.attuned)
        for h in inventory.items
    ]
    return Bag(lines=tuple(lines), copper=inventory.copper, weight=weight_of(turn, holder))


def _shortage(turn: Turn, holder: str, left: str) -> Refused:
    name = turn.get(Creature, holder).name
    if name:
        return Refused(f"{name} has only {left}. /bag show lists the rest.")
    return Refused(f"There is only {left}. Ask for no more than that.")


def _room(turn: Turn, holder: str, lines: int) -> None:
    if len(contents(turn, holder).items) + lines > MOST_LINES:
        raise Refused(
            f"There is room for {MOST_LINES} kinds of item in one place. Move some first."
        )


def _keep(turn: Turn, holder: str, items: tuple[Held, ...]) -> None:
    turn.put(holder, turn.get(Inventory, holder).but(items=items))
    if turn.get(Creature, holder).id:
        turn.notify(Reshaped(creature=holder))
