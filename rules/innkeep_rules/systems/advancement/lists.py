"""Which spells a class can have, and which of a character's are on whose list (SRD p25)."""

from collections.abc import Collection, Iterable
from itertools import product

from innkeep_rules.kernel import Catalogue, per_catalogue
from innkeep_rules.rulesets.d20 import modifier
from innkeep_rules.systems.creatures import CLASSES, CharacterClass
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import Power, StatBlock

from . import books
from .options import PROGRESSIONS
from .scores import scores_of
from .state import Career


def highest_level(character_class: CharacterClass, level: int) -> int:
    """Of the spells that it can prepare, whatever slots other classes add."""
    full = (level + 1) // 2
    by_caster = {"full": min(9, full), "half": (level + 3) // 4, "pact": min(5, full), None: 0}
    return by_caster[character_class.caster]


def most_prepared(catalogue: Catalogue, block: StatBlock, class_id: str) -> int:
    rules, progression = catalogue[CLASSES][class_id], catalogue[PROGRESSIONS].get(class_id)
    most = max(rules.prepared[: block.classes[class_id]], default=0)
    if most and rules.spell_ability and progression and progression.prepares_by_ability:
        return max(1, most + modifier(scores_of(block)[rules.spell_ability]))
    return most


def on_lists(
    catalogue: Catalogue, lists: Iterable[str], levels: Collection[int]
) -> dict[str, Power]:
    shelved, spells = _by_list_and_level(catalogue), dict[str, Power]()
    for shelf in product(lists, levels):
        spells |= shelved.get(shelf, {})
    return spells


def within_reach(catalogue: Catalogue, class_id: str, level: int) -> dict[str, Power]:
    """The class's spells of level 1 and up that it has slots for."""
    rules = catalogue[CLASSES][class_id]
    more = (key for since, keys in rules.more_lists.items() if since <= level for key in keys)
    return on_lists(catalogue, [class_id, *more], range(1, highest_level(rules, level) + 1))


def preparable(catalogue: Catalogue, career: Career, class_id: str, level: int) -> dict[str, Power]:
    spells = within_reach(catalogue, class_id, level)
    if not books.book_of(catalogue, class_id):
        return spells
    return {key: spells[key] for key in career.books.get(class_id, ()) if key in spells}


def with_spells_sorted(catalogue: Catalogue, block: StatBlock, career: Career) -> Career:
    """A character that was not built here has its spells put down to the classes that fit."""
    cantrips, prepared = dict(career.cantrips), dict(career.prepared)
    for key, level in block.classes.items():
        if key in catalogue[CLASSES] and key not in prepared:
            placed = {spell for each in (*cantrips.values(), *prepared.values()) for spell in each}
            loose = [spell for spell in block.spells if spell not in placed]
            cantrips[key] = tuple(filter(on_lists(catalogue, [key], [0]).__contains__, loose))
            prepared[key] = tuple(filter(within_reach(catalogue, key, level).__contains__, loose))
        if key not in career.books and books.book_of(catalogue, key):
            career = books.with_written(career, key, prepared.get(key, ()))
    return career.but(cantrips=cantrips, prepared=prepared)


def off_the_lists(career: Career, spells: Collection[str]) -> Career:
    def without(lists: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        return {key: tuple(s for s in chosen if s not in spells) for key, chosen in lists.items()}

    return career.but(cantrips=without(career.cantrips), prepared=without(career.prepared))


@per_catalogue
def _by_list_and_level(catalogue: Catalogue) -> dict[tuple[str, int | None], dict[str, Power]]:
    shelved: dict[tuple[str, int | None], dict[str, Power]] = {}
    for key, spell in catalogue[SPELLS].items():
        for class_id in spell.classes:
            shelved.setdefault((class_id, spell.level), {})[key] = spell
    return shelved
