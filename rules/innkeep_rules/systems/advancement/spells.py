"""Choosing cantrips and spells while building, class by class (SRD p25)."""

from collections.abc import Collection

from innkeep_rules.vocabulary import Pool, Power

from . import books
from .building import Builder, count_at
from .lists import highest_level, most_prepared, off_the_lists, on_lists, preparable, within_reach
from .schema import Lesson
from .state import Option

_MENTAL = ("int", "wis", "cha")

Spells = dict[str, Power]


def grant(builder: Builder, spells: Collection[str]) -> None:
    """Always prepared. One that had been chosen leaves room for another."""
    builder.add("spells", spells)
    builder.career = off_the_lists(builder.career, spells)


def free_key(spell: str) -> str:
    """The id of a spell's casting without a slot."""
    return f"{spell[:43]}-free"


def research(builder: Builder) -> None:
    """Write a level's new spells in the spellbook, if the class keeps one."""
    key, level = builder.class_id, builder.class_level
    if book := books.book_of(builder.catalogue, key):
        count = max(book.each, books.blank_pages(book, level, builder.career.books.get(key, ())))
        _write(builder, "Spellbook", within_reach(builder.catalogue, key, level), count)


def fill_lists(builder: Builder) -> None:
    """Bring the class's cantrips and prepared spells up to what its level allows."""
    key, rules, level = builder.class_id, builder.character_class, builder.class_level
    catalogue, career = builder.catalogue, builder.career
    cantrips, prepared = career.cantrips.get(key, ()), career.prepared.get(key, ())
    other_cantrips, other_spells = career.as_text.get(key, (0, 0))
    if (room := count_at(rules.cantrips, level) - len(cantrips) - other_cantrips) > 0:
        cantrips += _learn(builder, "Cantrips", on_lists(catalogue, [key], [0]), room)
    if (room := most_prepared(catalogue, builder.block, key) - len(prepared) - other_spells) > 0:
        prepared += _learn(builder, "Spells", preparable(catalogue, career, key, level), room)
    builder.remember(
        cantrips=career.cantrips | {key: cantrips}, prepared=career.prepared | {key: prepared}
    )
    if level in rules.arcanum:
        arcana = _unknown(builder, on_lists(catalogue, [key], [rules.arcanum[level]]))
        for spell in _ask(builder, "Arcanum", arcana, 1):
            own = arcana[spell].but(ability=(rules.spell_ability or "cha",))
            _without_a_slot(builder, spell, own, Pool())


def teach(builder: Builder, name: str, lesson: Lesson, lists: Collection[str]) -> None:
    rules = builder.character_class
    levels = lesson.levels or range(highest_level(rules, builder.class_level) + 1)
    listed = on_lists(builder.catalogue, lists, [n for n in levels if n or not lesson.book])
    spells = {key: spell for key, spell in listed.items() if lesson.covers(spell)}
    heading = f"{name}: {'spells' if any(levels) else 'cantrips'}"
    if lesson.book == "into":
        _write(builder, heading, spells, lesson.count)
        return
    if lesson.book == "from":
        pages = builder.career.books.get(builder.class_id, ())
        written = {key: spells[key] for key in pages if key in spells}
        grant(builder, chosen := _ask(builder, heading, written, lesson.count))
    else:
        chosen = _learn(builder, heading, spells, lesson.count)
    for key in chosen if lesson.free else ():
        ability = (rules.spell_ability,) if lesson.book and rules.spell_ability else _MENTAL
        # Cut to what a stat block's ids and names can hold.
        free = spells[key].but(name=f"{spells[key].name[:53]} (free)", ability=ability)
        uses = None if lesson.free == "always" else Pool(recovers=lesson.free)
        _without_a_slot(builder, free_key(key), free, uses)


def _without_a_slot(builder: Builder, key: str, spell: Power, uses: Pool | None) -> None:
    power = spell.but(cast_at=spell.level, uses=uses)
    builder.change(powers=builder.block.powers | {key: power})


def _unknown(builder: Builder, spells: Spells) -> Spells:
    return {key: spell for key, spell in spells.items() if key not in builder.block.spells}


def _write(builder: Builder, heading: str, spells: Spells, count: int) -> None:
    pages = builder.career.books.get(builder.class_id, ())
    new = {key: spell for key, spell in _unknown(builder, spells).items() if key not in pages}
    chosen = _ask(builder, heading, new, count)
    builder.career = books.with_written(builder.career, builder.class_id, chosen)


def _learn(builder: Builder, heading: str, spells: Spells, count: int) -> tuple[str, ...]:
    chosen = _ask(builder, heading, _unknown(builder, spells), count)
    builder.add("spells", chosen)
    return chosen


def _ask(builder: Builder, heading: str, spells: Spells, count: int) -> tuple[str, ...]:
    """The highest level comes first. Of that, favorites are suggested, then what runs alone."""
    keys = sorted(spells, key=lambda key: (-(spells[key].level or 0), key))
    options = [Option(id=key, name=spells[key].name, about=_about(spells[key])) for key in keys]
    top = [key for key in keys if spells[key].level == spells[keys[0]].level]
    best = [
        *(key for key in builder.character_class.favors if key in top),
        *sorted(top, key=lambda key: (not spells[key].ops, bool(spells[key].note))),
    ]
    return builder.ask(heading, options, count, best)


def _about(spell: Power) -> str:
    level = f"Level {spell.level}" if spell.level else "Cantrip"
    words = {level: True, "Concentration": spell.concentration, "Ritual": spell.ritual}
    return " · ".join(word for word, applies in words.items() if applies)
