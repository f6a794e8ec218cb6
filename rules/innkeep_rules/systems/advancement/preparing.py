"""/char spells: changing which spells are prepared."""

from innkeep_rules.kernel import READ, Event, Intent, Model, Refused, Turn, choose
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import CLASSES, Build, Creature
from innkeep_rules.systems.magic import SPELLS

from . import drafting
from .options import system
from .spells import most_prepared, preparable


class ShowSpells(Intent):
    policy = READ

    actor: str = ""


class Prepare(Intent):
    """Spells are dropped first, so that one command can swap them."""

    prepare: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    actor: str = ""


class SpellList(Model):
    character_class: str
    prepared: tuple[str, ...]
    most: int


class SpellsShown(Event):
    journalled = False

    creature: Creature
    lists: tuple[SpellList, ...]
    always: tuple[str, ...]
    """Cantrips, and spells that take no room on a list."""


class SpellsPrepared(Event):
    creature: Creature
    prepared: tuple[str, ...]
    dropped: tuple[str, ...]


def prepared_names(turn: Turn, creature: str) -> dict[str, str]:
    spells, lists = turn.catalogue[SPELLS], drafting.career_of(turn, creature).prepared
    return {spells[key].name: key for keys in lists.values() for key in keys if key in spells}


def preparable_names(turn: Turn, creature: str) -> dict[str, str]:
    return {
        spell.name: key
        for class_id, level in _casting_classes(turn, creature).items()
        for key, spell in preparable(turn.catalogue, class_id, level).items()
    }


@system.handles
def show_spells(turn: Turn, intent: ShowSpells) -> None:
    me = scenes.own_character(turn, intent.actor)
    block, prepared = turn.get(Build, me.id).block, drafting.career_of(turn, me.id).prepared
    known = {k: turn.catalogue[SPELLS][k].name for k in block.spells if k in turn.catalogue[SPELLS]}
    lists = [
        SpellList(
            character_class=turn.catalogue[CLASSES][key].name,
            prepared=sorted(known.pop(spell) for spell in prepared[key] if spell in known),
            most=most_prepared(turn.catalogue[CLASSES][key], level),
        )
        for key, level in _casting_classes(turn, me.id).items()
    ]
    if not (lists or known):
        raise Refused(f"{me.name} has no spells.")
    turn.emit(SpellsShown(creature=me, lists=lists, always=sorted(known.values())))


@system.handles
def prepare(turn: Turn, intent: Prepare) -> None:
    me = drafting.at_leisure(turn, scenes.own_character(turn, intent.actor), "change spells")
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    own, offered = prepared_names(turn, me.id), preparable_names(turn, me.id)
    dropped = list(dict.fromkeys(choose(name, own, "prepared spell") for name in intent.drop))
    added = [choose(name, offered, "spell to prepare") for name in intent.prepare]
    known = [key for key in block.spells if key not in dropped]
    lists = {key: tuple(filter(known.__contains__, each)) for key, each in career.prepared.items()}
    spells = turn.catalogue[SPELLS]
    for key in added:
        if key in known:
            raise Refused(f"{me.name} already has {spells[key].name} prepared.")
        lists[_with_room_for(turn, me, lists, key)] += (key,)
        known.append(key)
    drafting.rebuild(turn, me.id, block.but(spells=tuple(known)), career.but(prepared=lists))
    gained, lost = ([spells[key].name for key in keys] for keys in (added, dropped))
    turn.emit(SpellsPrepared(creature=me, prepared=gained, dropped=lost))


def _casting_classes(turn: Turn, creature: str) -> dict[str, int]:
    classes, own = turn.catalogue[CLASSES], turn.get(Build, creature).block.classes
    return {key: level for key, level in own.items() if key in classes and classes[key].prepared}


def _with_room_for(turn: Turn, me: Creature, lists: dict[str, tuple[str, ...]], spell: str) -> str:
    for key, level in _casting_classes(turn, me.id).items():
        has_room = len(lists[key]) < most_prepared(turn.catalogue[CLASSES][key], level)
        if has_room and spell in preparable(turn.catalogue, key, level):
            return key
    name = turn.catalogue[SPELLS][spell].name
    raise Refused(f"{me.name} has no room for {name}. Name a spell to drop as well.")
