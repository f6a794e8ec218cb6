"""Choosing cantrips and prepared spells, class by class (SRD p25)."""

from collections.abc import Collection, Iterable

from innkeep_rules.kernel import Catalogue
from innkeep_rules.systems.creatures import CLASSES, CharacterClass
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import Pool, Power, StatBlock

from .building import Builder, count_at
from .options import Lesson
from .state import Career, Option

_MENTAL = ("int", "wis", "cha")


def highest_level(character_class: CharacterClass, level: int) -> int:
    """Of the spells that it can prepare, whatever slots other classes add."""
    full = (level + 1) // 2
    by_caster = {"full": min(9, full), "half": (level + 3) // 4, "pact": min(5, full), None: 0}
    return by_caster[character_class.caster]


def most_prepared(character_class: CharacterClass, level: int) -> int:
    return max(character_class.prepared[:level], default=0)


def preparable(catalogue: Catalogue, class_id: str, level: int) -> dict[str, Power]:
    rules = catalogue[CLASSES][class_id]
    more = (key for since, keys in rules.more_lists.items() if since <= level for key in keys)
    return _on_lists(catalogue, {class_id, *more}, range(1, highest_level(rules, level) + 1))


def with_spells_sorted(catalogue: Catalogue, block: StatBlock, career: Career) -> Career:
    """A character that was not built here has its spells put down to the classes that fit."""
    cantrips, prepared = dict(career.cantrips), dict(career.prepared)
    for key, level in block.classes.items():
        if key in catalogue[CLASSES] and key not in prepared:
            placed = {spell for each in (*cantrips.values(), *prepared.values()) for spell in each}
            loose = [spell for spell in block.spells if spell not in placed]
            cantrips[key] = tuple(filter(_on_lists(catalogue, [key], [0]).__contains__, loose))
            prepared[key] = tuple(filter(preparable(catalogue, key, level).__contains__, loose))
    return career.but(cantrips=cantrips, prepared=prepared)


def grant(builder: Builder, spells: Collection[str]) -> None:
    """Always prepared. One that had been chosen leaves room for another."""
    builder.add("spells", spells)
    builder.career = off_the_lists(builder.career, spells)


def off_the_lists(career: Career, spells: Collection[str]) -> Career:
    def without(lists: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return {key: tuple(s for s in chosen if s not in spells) for key, chosen in lists.items()}

    return career.but(cantrips=without(career.cantrips), prepared=without(career.prepared))


def free_key(spell: str) -> str:
    """The id of a spell's casting without a slot."""
    return f"{spell[:43]}-free"


def fill_lists(builder: Builder) -> None:
    """Bring the class's cantrips and prepared spells up to what its level allows."""
    key, rules, level = builder.class_id, builder.character_class, builder.class_level
    catalogue, career = builder.catalogue, builder.career
    cantrips, prepared = career.cantrips.get(key, ()), career.prepared.get(key, ())
    if (room := count_at(rules.cantrips, level) - len(cantrips)) > 0:
        cantrips += _choose(builder, "Cantrips", _on_lists(catalogue, [key], [0]), room)
    if (room := most_prepared(rules, level) - len(prepared)) > 0:
        prepared += _choose(builder, "Spells", preparable(catalogue, key, level), room)
    builder.remember(
        cantrips=career.cantrips | {key: cantrips}, prepared=career.prepared | {key: prepared}
    )
    if level in rules.arcanum:
        arcana = _on_lists(catalogue, [key], [rules.arcanum[level]])
        for spell in _ask(builder, "Arcanum", arcana, 1):
            _once_a_day(builder, spell, arcana[spell].but(ability=(rules.spell_ability or "cha",)))


def teach(builder: Builder, heading: str, lesson: Lesson, lists: Collection[str]) -> None:
    rules = builder.character_class
    levels = lesson.levels or range(highest_level(rules, builder.class_level) + 1)
    listed = _on_lists(builder.catalogue, lists, levels)
    taught = {key: spell for key, spell in listed.items() if spell.ritual or not lesson.rituals}
    kind = "spells" if any(levels) else "cantrips"
    for key in _choose(builder, f"{heading}: {kind}", taught, lesson.count):
        if lesson.free:
            # Cut to what a stat block's ids and names can hold.
            free = taught[key].but(name=f"{taught[key].name[:53]} (free)", ability=_MENTAL)
            _once_a_day(builder, free_key(key), free)


def _once_a_day(builder: Builder, key: str, spell: Power) -> None:
    power = spell.but(cast_at=spell.level, uses=Pool())
    builder.change(powers=builder.block.powers | {key: power})


def _on_lists(
    catalogue: Catalogue, lists: Iterable[str], levels: Collection[int]
) -> dict[str, Power]:
    wanted = set(lists)
    return {
        key: spell
        for key, spell in catalogue[SPELLS].items()
        if spell.level in levels and not wanted.isdisjoint(spell.classes)
    }


def _choose(
    builder: Builder, heading: str, spells: dict[str, Power], count: int
) -> tuple[str, ...]:
    chosen = _ask(builder, heading, spells, count)
    builder.add("spells", chosen)
    return chosen


def _ask(builder: Builder, heading: str, spells: dict[str, Power], count: int) -> tuple[str, ...]:
    """The highest level comes first. Of that, favorites are suggested, then what runs alone."""
    new = sorted(spells.keys() - builder.block.spells, key=lambda k: (-(spells[k].level or 0), k))
    options = [Option(id=key, name=spells[key].name, about=_about(spells[key])) for key in new]
    top = [key for key in new if spells[key].level == spells[new[0]].level]
    best = [
        *(key for key in builder.character_class.favors if key in top),
        *sorted(top, key=lambda key: (not spells[key].ops, bool(spells[key].note))),
    ]
    return builder.ask(heading, options, count, best)


def _about(spell: Power) -> str:
    level = f"Level {spell.level}" if spell.level else "Cantrip"
    return " · ".join([level, *["Concentration"] * spell.concentration, *["Ritual"] * spell.ritual])
