"""/char spells: changing which cantrips and spells are prepared."""

from collections.abc import Iterable
from typing import NamedTuple

from innkeep_rules.kernel import (
    READ,
    Event,
    Intent,
    Refused,
    Turn,
    Value,
    choose,
    fold,
    suggest,
)
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import CLASSES, Build, Creature
from innkeep_rules.systems.magic import SPELLS

from . import copying, drafting, lists
from .building import count_at
from .options import system


class ShowSpells(Intent):
    policy = READ

    actor: str = ""


class Prepare(Intent):
    """Spells are copied first and dropped next, so that one command can do all three."""

    prepare: tuple[str, ...] = ()
    drop: tuple[str, ...] = ()
    transcribe: tuple[str, ...] = ()
    actor: str = ""


class SpellList(Value):
    name: str
    prepared: tuple[str, ...]
    most: int


class SpellsShown(Event):
    journalled = False

    creature: Creature
    lists: tuple[SpellList, ...]
    always: tuple[str, ...]
    """Those that take no room on a list."""
    in_book: tuple[str, ...]
    """Those in a spellbook that are not prepared."""


class SpellsPrepared(Event):
    creature: Creature
    prepared: tuple[str, ...]
    dropped: tuple[str, ...]


class _Shelf(NamedTuple):
    """One class's cantrips, or its prepared spells."""

    name: str
    field: str
    """Of the career, which holds them under `class_id`."""
    class_id: str
    chosen: list[str]
    most: int
    offered: Iterable[str]


def prepared_names(turn: Turn, creature: str) -> dict[str, str]:
    return _names(turn, (key for shelf in _shelves(turn, creature) for key in shelf.chosen))


def preparable_names(turn: Turn, creature: str) -> dict[str, str]:
    return _names(turn, (key for shelf in _shelves(turn, creature) for key in shelf.offered))


@system.handles
def show_spells(turn: Turn, intent: ShowSpells) -> None:
    me = scenes.own_character(turn, intent.actor)
    shelves, known = _shelves(turn, me.id), {*turn.get(Build, me.id).block.spells}
    if not (shelves or known):
        raise Refused(f"{me.name} has no spells. /char edit adds one.")
    written = {key for pages in drafting.career_of(turn, me.id).books.values() for key in pages}
    shown = [
        SpellList(name=each.name, prepared=tuple(sorted(_names(turn, each.chosen))), most=each.most)
        for each in shelves
    ]
    always = _names(turn, known.difference(*(shelf.chosen for shelf in shelves)))
    in_book = _names(turn, written - known)
    turn.emit(
        SpellsShown(
            creature=me,
            lists=tuple(shown),
            always=tuple(sorted(always)),
            in_book=tuple(sorted(in_book)),
        )
    )


@system.handles
def prepare(turn: Turn, intent: Prepare) -> None:
    me = drafting.at_leisure(turn, scenes.own_character(turn, intent.actor), "change spells")
    for name in intent.transcribe:
        copying.copy(turn, me, name)
    if intent.transcribe and not (intent.prepare or intent.drop):
        return
    if not (shelves := _shelves(turn, me.id)):
        raise Refused(f"{me.name} has no class that prepares spells. /char edit adds a spell.")
    own, offered = prepared_names(turn, me.id), preparable_names(turn, me.id)
    dropped = dict.fromkeys(choose(name, own, "prepared spell") for name in intent.drop)
    added = dict.fromkeys(_to_prepare(turn, me, name, offered) for name in intent.prepare)
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    known = [key for key in block.spells if key not in dropped]
    for shelf in shelves:
        shelf.chosen[:] = filter(known.__contains__, shelf.chosen)
    for key in added:
        name = turn.catalogue[SPELLS][key].name
        if key in known:
            raise Refused(f"{me.name} already has {name} prepared. /char spells lists them.")
        room = (each for each in shelves if key in each.offered and len(each.chosen) < each.most)
        if (free := next(room, None)) is None:
            raise Refused(f"{me.name} has no room for {name}. Name a spell to drop as well.")
        free.chosen.append(key)
        known.append(key)
    for _, field, class_id, chosen, _, _ in shelves:
        career = career.but(**{field: getattr(career, field) | {class_id: tuple(chosen)}})
    drafting.rebuild(turn, me.id, block.but(spells=tuple(known)), career)
    gained, lost = (list(_names(turn, keys)) for keys in (added, dropped))
    turn.emit(SpellsPrepared(creature=me, prepared=tuple(gained), dropped=tuple(lost)))


def _names(turn: Turn, keys: Iterable[str]) -> dict[str, str]:
    spells = turn.catalogue[SPELLS]
    return {spells[key].name: key for key in keys if key in spells}


def _shelves(turn: Turn, creature: str) -> list[_Shelf]:
    catalogue, career, found = turn.catalogue, drafting.career_of(turn, creature), []
    block = turn.get(Build, creature).block
    for key, level in block.classes.items():
        if not (rules := catalogue[CLASSES].get(key)):
            continue
        if most := count_at(rules.cantrips, level):
            name, offered = f"{rules.name} cantrips", lists.on_lists(catalogue, [key], [0])
            chosen = [*career.cantrips.get(key, ())]
            found.append(_Shelf(name, "cantrips", key, chosen, most, offered))
        if most := lists.most_prepared(catalogue, block, key):
            offered = lists.preparable(catalogue, career, key, level)
            found.append(
                _Shelf(rules.name, "prepared", key, [*career.prepared[key]], most, offered)
            )
    return found


def _to_prepare(turn: Turn, me: Creature, typed: str, offered: dict[str, str]) -> str:
    """A real spell that is out of reach gets the reason, and no guess at another."""
    for name in suggest(typed, turn.catalogue.names(SPELLS), 1):
        if fold(name) == fold(typed) and name not in offered:
            if name in copying.copyable_names(turn, me.id):
                raise Refused(f"{name} is not in {me.name}'s spellbook. The copy option adds it.")
            raise Refused(
                f"{name} is not among the spells of {me.name}'s class and level."
                " /char edit adds any spell."
            )
    return choose(typed, offered, "spell to prepare")
