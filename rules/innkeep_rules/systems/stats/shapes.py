"""The stat block of a creature in another form (Polymorph p153, Wild Shape p43)."""

from innkeep_rules.kernel import Catalogue
from innkeep_rules.vocabulary import StatBlock, parts_of


def reshaped(
    catalogue: Catalogue, own: StatBlock, form: StatBlock, *, keeps_mind: bool
) -> StatBlock:
    # Classes carry the Hit Point Dice, which both kinds of change keep.
    block = form.but(hp=own.hp, type=own.type, classes=own.classes, slots=own.slots)
    if not keeps_mind:
        return block
    inborn = _species_traits(catalogue)
    own = own.but(features=tuple(each for each in own.features if each not in inborn))
    return block.but(
        scores=(*form.scores[:3], *own.scores[3:]),
        proficiency=max(own.proficiency, form.proficiency),
        traits={**own.traits, **form.traits},
        pools={**own.pools, **form.pools},
        **{
            field: tuple(dict.fromkeys((*getattr(own, field), *getattr(form, field))))
            for field in ("saves", "skills", "expertise", "features")
        },
    )


def _species_traits(catalogue: Catalogue) -> set[str]:
    """They belong to the body that is left behind."""
    by_level = (vars(part).get("features", {}) for part in parts_of(catalogue.entries["species"]))
    return {feature for levels in by_level for gained in levels.values() for feature in gained}
