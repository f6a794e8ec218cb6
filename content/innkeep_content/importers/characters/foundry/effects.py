"""Which of an actor's effects are lasting and at work, and what enchantments make of gear."""

import re
from collections.abc import Iterator

from innkeep_content.importers.characters.common import AURA, Remarks, label

from .schema import GEAR, Actor, Effect, Item

_PLUS = ("system.magicalBonus", "system.armor.magicalBonus")
_FOR_SHOW = re.compile(r"name$|img$|system\.(description|price|rarit|properties|weight|attunement)")


def at_work(actor: Actor, remarks: Remarks) -> Iterator[Effect]:
    for effect in _switched_on(actor):
        if effect.is_passing:
            remarks.skipped.append(f"{effect.name} (a passing effect)")
        elif effect.is_conditional:
            remarks.doubts.append(f"{effect.name} holds only at times, and was not counted.")
        elif AURA not in effect.name:
            yield effect


def enchant(item: Item, remarks: Remarks) -> None:
    """Since dnd5e 4 a +1 weapon is a plain one, with an effect that gives its name and bonus."""
    for effect in item.effects:
        if effect.type != "enchantment" or effect.disabled or not effect.origin:
            continue
        if effect.is_passing:
            remarks.skipped.append(f"{effect.name} (a passing effect)")
            continue
        for change in effect.every_change:
            value = str(change.value)
            if change.key == "name":
                named = item.name + value if change.how == "add" else value[:200]
                item.name = label(named.replace("{}", item.name)) or item.name
            elif change.key in _PLUS:
                holder = item.system.armor if "armor" in change.key else item.system
                earlier = holder.magical_bonus if change.how == "add" else ""
                holder.magical_bonus = f"{earlier or 0} + {value.strip().removeprefix('+')}"[:200]
            elif change.key == "system.attunement":
                item.system.attunement = value
            elif not _FOR_SHOW.match(change.key):
                remarks.doubts.append(f"{item.name}: some of {effect.name} was not counted.")


def _switched_on(actor: Actor) -> Iterator[Effect]:
    """Older versions copy an item's effects to the actor, and the copy is the one to trust."""
    items = {item.id: item for item in actor.items}
    copied = set()
    for effect in actor.effects:
        item = items.get(effect.origin.rpartition(".")[2]) if effect.origin else None
        copied.add((item and item.id, effect.name))
        if not effect.disabled and (not item or _is_in_use(item)):
            yield effect
    for item in (each for each in actor.items if _is_in_use(each) and each.name != AURA):
        for effect in item.effects:
            is_for_owner = effect.transfer and effect.type != "enchantment"
            if is_for_owner and not effect.disabled and (item.id, effect.name) not in copied:
                yield effect


def _is_in_use(item: Item) -> bool:
    return item.type not in GEAR or (item.system.equipped and item.is_awake)
