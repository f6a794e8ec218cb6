"""Features and feats, and the choices that they bring in turn (SRD p87-88)."""

from collections.abc import Collection, Iterable

from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.stats import FEATURES
from innkeep_rules.vocabulary import Effect, title

from . import scores, spells
from .building import Builder, new_at, options_of, own_key
from .options import FEATS, PERKS
from .schema import Feat, Perk, Track
from .state import Option

EPIC_LEVEL = 19

_NO_PERK = Perk()
_BY_HAND = "The table plays it."


def follow(builder: Builder, track: Track, level: int) -> None:
    """Gain what a class, subclass, species or lineage gives at one level."""
    features = builder.catalogue[FEATURES]
    if new := [key for key in track.features.get(level, ()) if key not in builder.block.features]:
        builder.log.append(("Features", ", ".join(features[key].name for key in new)))
        _gain_features(builder, new)
    if names := track.by_hand.get(level):
        builder.log.append(("For the table to play", ", ".join(names)))
        kept = {own_key(name): Effect(name=name, kind="feature", note=_BY_HAND) for name in names}
        builder.change(traits=kept | builder.block.traits)
    spells.grant(builder, track.spells.get(level, ()))
    for key in (key for since, keys in track.features.items() if since <= level for key in keys):
        if key in builder.block.features and (perk := builder.catalogue[PERKS].get(key)):
            spells.grant(builder, perk.spells.get(level, ()))
            for lesson in (lesson for lesson in perk.lessons if level in lesson.at):
                spells.teach(builder, features[key].name, lesson, perk.lists or [builder.class_id])
    for pick in track.picks:
        # One at a time, since one option may be what another needs.
        for _ in range(new_at(pick.counts, level)):
            left = (key for key in pick.options if key not in builder.block.features)
            open_now = {key: features[key] for key in left if _qualifies(builder, key, level)}
            _gain_features(builder, builder.ask(pick.name, options_of(open_now)))


def choose_feat(builder: Builder, categories: Collection[str]) -> None:
    feats = {
        key: feat
        for key, feat in builder.catalogue[FEATS].items()
        if feat.category in categories and _can_take(builder, key, feat)
    }
    options = [
        Option(id=k, name=feat.name, about=title(feat.category)) for k, feat in feats.items()
    ]
    boons = [key for key, feat in feats.items() if feat.category == "epic-boon"]
    favored = [key for key in builder.character_class.favors if key in boons]
    increases = [key for key, feat in feats.items() if feat.points > 1]
    if key := builder.ask_one("Feat", options, [*favored, *boons, *increases]):
        take_feat(builder, key)


def open_categories(builder: Builder) -> list[str]:
    """The kinds of feat that a class level's feat may be."""
    feats, features = builder.catalogue[FEATS].values(), builder.block.features
    has_style = any(f.category == "fighting-style" and f.feature in features for f in feats)
    is_epic = builder.block.level >= EPIC_LEVEL
    kinds = {"origin": True, "general": True, "fighting-style": has_style, "epic-boon": is_epic}
    return [kind for kind, is_open in kinds.items() if is_open]


def take_feat(builder: Builder, key: str, lists: tuple[str, ...] = ()) -> None:
    feat = builder.catalogue[FEATS][key]
    builder.remember(feats=(*builder.career.feats, key))
    builder.add("features", filter(None, [feat.feature]))
    scores.increase(
        builder, feat.increases, feat.points, 30 if feat.category == "epic-boon" else 20
    )
    _apply_perk(builder, key, feat.name, lists)


def _can_take(builder: Builder, key: str, feat: Feat) -> bool:
    has_it = key in builder.career.feats or feat.feature in builder.block.features
    return (feat.repeatable or not has_it) and _qualifies(builder, key, builder.block.level)


def _qualifies(builder: Builder, key: str, level: int) -> bool:
    perk, block = builder.catalogue[PERKS].get(key, _NO_PERK), builder.block
    classes, own = builder.catalogue[CLASSES], scores.scores_of(block)
    casters = (classes[each].caster for each in block.classes if each in classes)
    return (
        level >= perk.level
        and not (perk.one_list and perk.lists and {*perk.lists} <= {*builder.career.spell_lists})
        and set(perk.needs).issubset(block.features)
        and (not perk.needs_13 or any(own[ability] >= 13 for ability in perk.needs_13))
        and (not perk.needs_spells or any(caster in ("full", "half") for caster in casters))
    )


def _gain_features(builder: Builder, keys: Iterable[str]) -> None:
    for key in keys:
        builder.add("features", [key])
        _apply_perk(builder, key, builder.catalogue[FEATURES][key].name)


def _apply_perk(builder: Builder, key: str, name: str, lists: tuple[str, ...] = ()) -> None:
    if not (perk := builder.catalogue[PERKS].get(key)):
        return
    scores.toughen(builder, perk.constitution)
    builder.add("training", perk.training)
    builder.learn_skills(f"{name}: skills", perk.among, perk.skills)
    builder.become_expert(f"{name}: Expertise", perk.among, perk.expertise)
    if perk.origin_feat:
        choose_feat(builder, ["origin"])
    lists = lists or perk.lists or tuple(builder.catalogue[CLASSES])
    if perk.one_list:
        used = builder.career.spell_lists
        options = [Option(id=each, name=title(each)) for each in lists if each not in used]
        lists = builder.ask(f"{name}: spell list", options)
        builder.remember(spell_lists=used + lists)
    for lesson in (lesson for lesson in perk.lessons if not lesson.at):
        spells.teach(builder, name, lesson, lists)
