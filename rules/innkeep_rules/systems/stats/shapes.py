"""The stat block of a creature in another form (Polymorph p153, Wild Shape p43)."""

from innkeep_rules.vocabulary import StatBlock


def reshaped(own: StatBlock, form: StatBlock, *, keeps_mind: bool) -> StatBlock:
    # Classes carry the Hit Point Dice, which both kinds of change keep.
    block = form.but(hp=own.hp, type=own.type, classes=own.classes, slots=own.slots)
    if not keeps_mind:
        return block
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
