"""All that comes before level 1: class, origin, scores, skills and equipment (SRD p19-22, p83)."""

from collections import Counter
from collections.abc import Sequence

from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.creatures import CLASSES, CharacterClass, Kit
from innkeep_rules.systems.inventory import ITEMS
from innkeep_rules.vocabulary import title
from innkeep_rules.vocabulary.stat_block import HUMANOID

from . import gains, scores
from .building import Builder, options_of
from .options import BACKGROUNDS, FEATS, PERKS, SPECIES
from .schema import Background, Species
from .state import Option

BACKGROUND_POINTS = 3


def begin(builder: Builder) -> None:
    classes = [
        Option(id=key, name=each.name, about=_about(each))
        for key, each in builder.catalogue[CLASSES].items()
        if not each.hidden
    ]
    builder.class_id = builder.class_id or builder.ask_one("Class", classes, ["fighter"])
    rules = builder.character_class
    builder.add("saves", rules.saves)
    background = _choose_background(builder)
    species = _choose_species(builder)
    scores.generate(builder)
    if background:
        scores.increase(builder, background.abilities, BACKGROUND_POINTS)
        builder.add("skills", background.skills)
    if species and species.scores:
        builder.change(scores=species.adjusted(builder.block.scores))
        shifts = (f"{ABILITIES[each].title()} {by:+}" for each, by in species.scores.items())
        builder.log.append((species.name, ", ".join(shifts)))
    builder.learn_skills("Skills", rules.skills, rules.skill_count)
    _equip(builder, "Class equipment", rules.kits)
    if background:
        kit = Kit(gear=background.gear, gold=background.gold)
        _equip(builder, "Background equipment", [kit, Kit(gold=background.gold_instead)])
        builder.log.append(("Feat", builder.catalogue[FEATS][background.feat].name))
        perk = builder.catalogue[PERKS].get(builder.career.background)
        gains.take_feat(builder, background.feat, perk.lists if perk else ())


def _choose_background(builder: Builder) -> Background | None:
    backgrounds, feats = builder.catalogue[BACKGROUNDS], builder.catalogue[FEATS]
    options = []
    for key, each in backgrounds.items():
        lists = (", ".join(map(title, words)) for words in (each.abilities, each.skills))
        about = " · ".join([*lists, feats[each.feat].name])
        options.append(Option(id=key, name=each.name, about=about))
    builder.remember(background=builder.ask_one("Background", options))
    return backgrounds.get(builder.career.background)


def _choose_species(builder: Builder) -> Species | None:
    offered = {key: each for key, each in builder.catalogue[SPECIES].items() if not each.hidden}
    liked = (key for key in (*builder.character_class.favors, *offered) if key in offered)
    fit_for_tables = [key for key in liked if not offered[key].needs_leave]
    if not (key := builder.ask_one("Species", options_of(offered), fit_for_tables)):
        return None
    species = offered[key]
    lineage = builder.ask_one("Lineage", options_of(species.lineages))
    builder.remember(species=key, lineage=lineage)
    sizes = [Option(id=size, name=size.title()) for size in species.size]
    size = builder.ask_one("Size", sizes) if sizes[1:] else species.size[0]
    builder.change(type=species.type, size=size, speed=species.speed, body=species.body)
    if species.body != HUMANOID:
        builder.log.append(("Body slots", ", ".join(species.body) or "none"))
    return species


def _about(rules: CharacterClass) -> str:
    primary = (ABILITIES[each].title() for each in rules.primary)
    return " · ".join(filter(None, (f"d{rules.hit_die}", *primary, rules.description)))


def _equip(builder: Builder, heading: str, kits: Sequence[Kit]) -> None:
    items, options = builder.catalogue[ITEMS], []
    for place, kit in enumerate(kits):
        names = [items[key].name + f" ×{n}" * (n > 1) for key, n in kit.gear.items()]
        names.append(f"{kit.gold} gp")
        name = ", ".join(names[:2]) + " and more" * (len(names) > 2)
        options.append(Option(id=str(place), name=name, about=", ".join(names[2:])))
    for chosen in builder.ask(heading, options):
        kit, block = kits[int(chosen)], builder.block
        gear = Counter(block.gear) + Counter(kit.gear)
        builder.change(gear=dict(gear), gold=block.gold + kit.gold)
