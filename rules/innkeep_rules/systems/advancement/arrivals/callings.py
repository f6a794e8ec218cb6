"""Hit Dice and spell slots, where this server's classes would not give the right ones."""

from collections import Counter

from innkeep_rules.kernel import Catalogue, slug
from innkeep_rules.systems import magic
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.vocabulary import Pool, StatBlock

from .dossier import Calling, Dossier


def foreign(catalogue: Catalogue, dossier: Dossier) -> list[Calling]:
    return [each for each in dossier.classes if slug(each.name) not in catalogue[CLASSES]]


def with_dice_and_slots(catalogue: Catalogue, dossier: Dossier, block: StatBlock) -> StatBlock:
    dice = Counter(each.hit_die for each in foreign(catalogue, dossier) for _ in range(each.level))
    pools = {f"hit-d{size}": Pool(name=f"Hit Dice (d{size})", max=n) for size, n in dice.items()}
    block = block.but(pools=pools)
    if not (casters := [each for each in dossier.classes if each.casting]):
        return block
    alone = len(casters) == 1
    slots = magic.slots_at(sum(_caster_level(each, dossier.edition, alone) for each in casters))
    if slots == magic.slots_of(catalogue, block):
        return block
    return block.but(slots=slots, spell_ability=casters[0].spell_ability if alone else None)


def _caster_level(calling: Calling, edition: int, alone: bool) -> int:
    """A third, and a half in 2014, rounds up only for a single caster that has begun to cast."""
    whole, part = divmod(calling.level, calling.casting)
    generous = calling.casting == 2 and (edition == 2024 or calling.name == "Artificer")
    return whole + bool(part and (generous or (alone and whole)))
