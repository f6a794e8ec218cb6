"""Gaining a level, in the same class or a new one (SRD p23-25)."""

from innkeep_rules.kernel import Catalogue, Refused
from innkeep_rules.rulesets import d20
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.inventory import plain_arms
from innkeep_rules.vocabulary import StatBlock, title

from . import gains, spells
from .building import Builder, new_at, options_of
from .options import PROGRESSIONS, SPECIES
from .schema import Progression
from .scores import scores_of
from .state import Option

MULTICLASS_SCORE = 13

_NO_PROGRESSION = Progression()


def gain_level(builder: Builder) -> None:
    key, rules, level = builder.class_id, builder.character_class, builder.class_level + 1
    progression = builder.catalogue[PROGRESSIONS].get(key, _NO_PROGRESSION)
    total = builder.block.level + 1
    builder.change(
        classes=builder.block.classes | {key: level}, proficiency=d20.proficiency_at(total)
    )
    builder.log.append((f"{rules.name} {level}", ""))
    _gain_hit_points(builder)
    if level == 1 and total > 1:
        builder.learn_skills("Skills", rules.skills, rules.multiclass_skills)
    _follow_species(builder)
    spells.research(builder)
    gains.follow(builder, progression, level)
    _follow_subclass(builder, progression)
    if level in progression.feats:
        gains.choose_feat(builder, gains.open_categories(builder))
    _master_weapons(builder, new_at(rules.masteries, level))
    builder.become_expert("Expertise", rules.expert_in, new_at(rules.expertise, level))
    spells.fill_lists(builder)


def check_multiclassing(catalogue: Catalogue, block: StatBlock, new_class: str) -> None:
    if new_class in block.classes:
        return
    scores = scores_of(block)
    for rules in filter(None, map(catalogue[CLASSES].get, (new_class, *block.classes))):
        met = [scores[ability] >= MULTICLASS_SCORE for ability in rules.primary]
        if not (any(met) if rules.either_primary else all(met)):
            names = (d20.ABILITIES[ability].title() for ability in rules.primary)
            needed = (" or " if rules.either_primary else " and ").join(names)
            raise Refused(
                f"Multiclassing as a {rules.name} needs {needed} of {MULTICLASS_SCORE}."
                " Raise that first, or choose another class."
            )


def _gain_hit_points(builder: Builder) -> None:
    die, block = builder.character_class.hit_die, builder.block
    method = "maximum" if block.level == 1 else builder.draft.hp
    face = die if method == "maximum" else die // 2 + 1
    if method == "roll":
        face = builder.roll(f"level {block.level} d{die}", f"1d{die}")
    elif method == "manual":
        faces = [Option(id=str(n), name=str(n)) for n in range(1, die + 1)]
        face = int(builder.ask_one(f"Your d{die} for Hit Points", faces, [str(face)]))
    gained = max(1, face + d20.modifier(scores_of(block)["con"]))
    builder.gain_hp(gained - block.hp if block.level == 1 else gained)
    builder.log.append(("Hit Points", f"+{gained} ({method}: {face} on the d{die})"))


def _follow_species(builder: Builder) -> None:
    if species := builder.catalogue[SPECIES].get(builder.career.species):
        for track in filter(None, (species, species.lineages.get(builder.career.lineage))):
            gains.follow(builder, track, builder.block.level)


def _follow_subclass(builder: Builder, progression: Progression) -> None:
    """A character from elsewhere may choose late, and then gains the earlier levels' part too."""
    key, level, chosen = builder.class_id, builder.class_level, builder.career.subclasses
    if subclass := progression.subclasses.get(chosen.get(key, "")):
        gains.follow(builder, subclass, level)
    elif key in chosen:
        line = (title(chosen[key]), "This server lacks it. Import again for what it gives.")
        if line not in builder.log:
            builder.log.append(line)
    elif level >= progression.subclass_level and progression.subclasses:
        choice = builder.ask_one("Subclass", options_of(progression.subclasses))
        builder.remember(subclasses=chosen | {key: choice})
        for each in range(1, level + 1):
            gains.follow(builder, progression.subclasses[choice], each)


def _master_weapons(builder: Builder, count: int) -> None:
    if not count:
        return
    rules, block = builder.character_class, builder.block
    training = {*rules.training, *rules.first_training}
    options = [
        Option(id=key, name=item.name, about=weapon.mastery.title())
        for key, item in sorted(plain_arms(builder.catalogue).items())
        if (weapon := item.weapon) and weapon.mastery and key not in block.masteries
        if weapon.suits(training)
        if not (rules.melee_masteries and (weapon.ranged or weapon.ammunition))
    ]
    carried = [key for key in (*rules.favors, *block.gear) if key in block.gear]
    builder.add("masteries", builder.ask("Weapon Mastery", options, count, carried))
