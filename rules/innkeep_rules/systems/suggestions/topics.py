from collections.abc import Iterable

from innkeep_rules.kernel import TOPICS, Event, Suggest, System, Topic, Turn, suggest
from innkeep_rules.systems import (
    advancement,
    characters,
    creatures,
    effects,
    inventory,
    magic,
    powers,
    rolling,
    scenes,
    turns,
)
from innkeep_rules.vocabulary import DAMAGE_TYPES

system = System(__package__)


class Suggested(Event):
    journalled = False

    names: tuple[str, ...]


def _creatures(turn: Turn, intent: Suggest) -> list[str]:
    here = [creature.name for creature in scenes.in_view(turn)]
    last = intent.typed.rpartition(",")[2].strip()
    return [*here, *(creatures.named_like(turn, last) if turn.caller.gm and last else ())]


def _targets(turn: Turn, intent: Suggest) -> list[str]:
    return [*_creatures(turn, intent), "party", "enemies", *["everyone"] * turn.caller.gm]


def _powers(kind: powers.Kind) -> Topic:
    return lambda turn, ask: powers.powers_of(turn, turns.actor(turn, ask.actor).id, kind)


def _choices(turn: Turn, intent: Suggest) -> Iterable[str]:
    grant = powers.find_power(turn, turns.actor(turn, intent.actor).id, intent.power, "power")
    return powers.options_of(turn, grant.power)


def _rolls(turn: Turn, intent: Suggest) -> Iterable[str]:
    if any(map(str.isdigit, intent.typed)):
        return ()
    return [*rolling.macros_of(turn, intent.actor), *rolling.named_tests()]


def _own(turn: Turn, intent: Suggest) -> str:
    return scenes.own_character(turn, intent.actor).id


def _preparable(turn: Turn, intent: Suggest) -> Iterable[str]:
    me = _own(turn, intent)
    known = turn.get(creatures.Build, me).block.spells
    return [
        name for name, key in advancement.preparable_names(turn, me).items() if key not in known
    ]


_LISTS = ("targets", "preparable", "prepared", "addable", "removable", "copyable")
_NAMES: dict[str, Topic] = {
    "creature": _creatures,
    "targets": _targets,
    "own": lambda turn, _: characters.own_names(turn),
    "attack": _powers("attack"),
    "spell": _powers("spell"),
    "power": _powers("power"),
    "reaction": _powers("reaction"),
    "choice": _choices,
    "monster": lambda turn, _: turn.catalogue.names(creatures.MONSTERS),
    "pregen": lambda turn, _: advancement.ready_names(turn),
    "class": lambda turn, _: creatures.open_classes(turn.catalogue),
    "effect": lambda turn, _: effects.offered_effects(turn),
    "item": lambda turn, _: turn.catalogue.names(inventory.ITEMS),
    "any spell": lambda turn, _: turn.catalogue.names(magic.SPELLS),
    "domain": lambda turn, _: turn.registry.domains,
    "carried": lambda turn, ask: inventory.carried_names(turn, turns.actor(turn, ask.actor).id),
    "ground": lambda turn, _: inventory.carried_names(turn, turn.scene),
    "damage": lambda _turn, _ask: DAMAGE_TYPES,
    "test": _rolls,
    "macro": lambda turn, ask: rolling.macros_of(turn, ask.actor),
    "preparable": _preparable,
    "prepared": lambda turn, ask: advancement.prepared_names(turn, _own(turn, ask)),
}
for _name, _topic in _NAMES.items():
    system.plugs(TOPICS, _name)(_topic)


@system.handles
def suggest_names(turn: Turn, intent: Suggest) -> None:
    """In a list, the last is completed and the others are kept."""
    head, comma, last = (
        intent.typed.rpartition(",") if intent.topic in _LISTS else ("", "", intent.typed)
    )
    topic = turn.registry[TOPICS].get(intent.topic)  # Its system may be out of play here.
    names = suggest(last, topic(turn, intent)) if topic else []
    turn.emit(Suggested(names=tuple(f"{head}, {name}" if comma else name for name in names)))
