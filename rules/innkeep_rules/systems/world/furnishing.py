"""A room's objects and triggers, kept in step with its file."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from hashlib import blake2b

from innkeep_rules.kernel import Catalogue, Record, Refused, Turn, per_catalogue
from innkeep_rules.systems import inventory, scenes, traps
from innkeep_rules.systems.inventory import ITEMS, Inventory
from innkeep_rules.systems.traps import TRIGGERS, Trap
from innkeep_rules.vocabulary import TICK

from .schema import ROOMS


class Furnished(Record):
    restocks: dict[str, int | None] = {}
    """For each object that has ever been laid out, when more is due, if it is short."""
    triggers: str = ""
    """A digest of those that are laid."""


def furnish(turn: Turn) -> None:
    key, before = scenes.room_of(turn.scene), turn.get(Furnished, turn.scene)
    room, restocks = turn.catalogue[ROOMS][key], {}
    for item, wanted in Counter(room.objects).items():
        lying = inventory.count_of(turn, turn.scene, item)
        due = before.restocks.get(item, turn.now) if lying < wanted else None
        if lying < wanted and due is None:
            due = turn.now + room.restock_ticks * TICK
        elif due is not None and due <= turn.now:
            strew(turn, [item] * (wanted - lying))
            due = None
        restocks[item] = due
    wanted_traps, digest = _triggers(turn.catalogue, key)
    if digest != before.triggers:
        traps.lift_all(turn)
        for trap in wanted_traps:
            with suppress(Refused):  # What it names may have left the server's content since.
                traps.lay(turn, trap)
    if (after := Furnished(restocks=restocks, triggers=digest)) != before:
        turn.put(turn.scene, after)


def strew(turn: Turn, items: Iterable[str]) -> None:
    """As far as the ground has room."""
    for item in items:
        if item in turn.catalogue[ITEMS]:
            with suppress(Refused):
                inventory.gain(turn, turn.scene, item, 1)


def changes(turn: Turn) -> Iterable[int]:
    return filter(None, turn.get(Furnished, turn.scene).restocks.values())


def reset(turn: Turn) -> None:
    traps.lift_all(turn)
    turn.put(turn.scene, Inventory.blank)
    turn.put(turn.scene, Furnished.blank)


@per_catalogue
def _triggers(catalogue: Catalogue, room: str) -> tuple[list[Trap], str]:
    named = catalogue[ROOMS][room].triggers
    found = [catalogue[TRIGGERS].get(each) if isinstance(each, str) else each for each in named]
    wanted = [trap for trap in found if trap]
    written = "".join(trap.model_dump_json(exclude_defaults=True) for trap in wanted)
    return wanted, written and blake2b(written.encode(), digest_size=8).hexdigest()
