"""From an actor to a dossier."""

from collections.abc import Iterator
from typing import Any

from innkeep_content.importers.characters import common
from innkeep_rules.kernel import Refused, slug
from innkeep_rules.rulesets.d20 import ABILITIES, modifier, proficiency_at
from innkeep_rules.systems.advancement.arrivals.dossier import (
    Belonging,
    Calling,
    Dossier,
    Named,
    Spell,
    Uses,
)
from innkeep_rules.vocabulary import SKILLS

from . import arms
from .facts import GEAR, Facts, scales
from .schema import Actor, Book, Item

_SHORT_SKILLS = (
    "acr", "ani", "arc", "ath", "dec", "his", "ins", "itm", "inv", "med", "nat", "prc", "prf",
    "per", "rel", "slt", "ste", "sur",
)  # fmt: skip
_SKILLS = dict(zip(_SHORT_SKILLS, SKILLS, strict=True))
_TRAINING = {
    "sim": "simple", "mar": "martial", "lgt": "light", "med": "medium", "hvy": "heavy",
    "shl": "shield",
}  # fmt: skip
_SIZES = {"tiny": "tiny", "sm": "small", "lg": "large", "huge": "huge", "grg": "gargantuan"}
_CASTING = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_DEFENCES = {"dr": "resistances", "di": "immunities", "ci": "immunities", "dv": "vulnerabilities"}
_RESTS = {"sr": "short", "lr": "long", "day": "long", "dawn": "long", "dusk": "long"}
_READ = (*GEAR, "class", "subclass", "race", "background", "feat", "spell")


def read(document: dict[str, Any]) -> Dossier:
    actor = Actor.model_validate(document)
    facts = Facts(actor)
    first = facts.word("details.originalClass")
    classes = sorted(actor.having("class"), key=lambda item: item.id != first)
    if not classes:
        raise Refused("That character has no class. Give it one in Foundry, or use /char quick.")
    callings = [_calling(actor, item) for item in classes]
    scores = _name_the_numbers(actor, facts, classes)
    source = classes[0].system.source
    edition = 2024 if isinstance(source, Book) and source.rules == "2024" else 2014
    mods, prof = {a: facts.names[f"abilities.{a}.mod"] for a in ABILITIES}, facts.names["prof"]

    every_save = facts.is_set("flags.dnd5e.diamondSoul")
    saves = [a for a in ABILITIES if facts.number(f"abilities.{a}.proficient") or every_save]
    to_all = facts.number("bonuses.abilities.save")
    ranks = {skill: _rank(facts, short) for short, skill in _SKILLS.items()}
    trained = (*facts.words("traits.weaponProf.value"), *facts.words("traits.armorProf.value"))
    training = [_TRAINING.get(each, each[:48]) for each in trained if each]
    race = next(iter(actor.having("race")), Item(name=facts.word("details.race")))
    walk = facts.worked_out(race.system.movement.get("walk", 30), race.name)
    too_heavy = any(suit.system.strength > scores[0] for suit in arms.worn(actor, "heavy"))
    sight = race.system.senses.get("ranges", race.system.senses)
    dark = facts.worked_out(sight.get("darkvision", 0) if isinstance(sight, dict) else 0, race.name)
    purses = [{coin: facts.number(f"currency.{coin}") for coin in common.COPPER_IN}]
    purses += [item.system.currency for item in actor.having(*GEAR)]
    dossier = Dossier(
        source="Foundry",
        edition=edition,
        name=common.character_name(actor.name),
        classes=callings,
        species=race.name,
        background=next((item.name for item in actor.having("background")), ""),
        size=_SIZES.get(facts.word("traits.size"), "medium"),
        darkvision=max(
            facts.number(f"attributes.senses.{at}darkvision", dark) for at in ("", "ranges.")
        ),
        own_scores=[facts.values.get(f"abilities.{each}.value") for each in ABILITIES],
        scores=scores,
        ac=arms.armor_class(actor, facts),
        max_hp=_max_hp(facts, classes, callings),
        own_speed=facts.worked_out(facts.values.get("attributes.movement.walk", walk), "Speed"),
        speed=facts.number("attributes.movement.walk", walk)
        + facts.number("attributes.movement.bonus")
        - 10 * (too_heavy and not (edition == 2014 and "dwarf" in slug(race.name))),
        initiative=_initiative(actor, facts, edition),
        saves=saves,
        save_bonuses={
            a: mods[a] + prof * (a in saves) + facts.number(f"abilities.{a}.bonuses.save") + to_all
            for a in ABILITIES
        },
        skills=[skill for skill, rank in ranks.items() if rank >= 1],
        expertise=[skill for skill, rank in ranks.items() if rank >= 2],
        training=training,
        masteries=facts.words("traits.weaponProf.mastery.value"),
        defences=[(_DEFENCES[d], w) for d in _DEFENCES for w in facts.words(f"traits.{d}.value")],
        features=common.distinct(Named(**_named(each, facts)) for each in actor.having("feat")),
        spells=[_spell(item, facts) for item in actor.having("spell")],
        gear=common.within_limits(list(_gear(actor, facts, training))),
        copper=sum(
            n * common.COPPER_IN.get(coin, 0) for purse in purses for coin, n in purse.items()
        ),
        xp=facts.values.get("details.xp.value", 0),
    )
    facts.doubt_the_rest()
    skipped = [*facts.skipped, *(item.name for item in actor.items if item.type not in _READ)]
    return dossier.but(doubts=common.first_of(facts.doubts), skipped=common.first_of(skipped))


def _identifier(item: Item) -> str:
    return item.system.identifier or slug(item.name)


def _calling(actor: Actor, item: Item) -> Calling:
    own = (s for s in actor.having("subclass") if s.system.class_identifier == _identifier(item))
    subclass = next(own, None)
    castings = [each.system.spellcasting for each in (subclass, item) if each]
    casting = next((each for each in castings if each.progression in _CASTING), castings[-1])
    die = (item.system.hd.denomination or item.system.hit_dice).removeprefix("d")
    return Calling(
        name=item.name,
        level=item.system.levels,
        subclass=subclass.name if subclass else "",
        hit_die=int(die) if die in ("6", "8", "10", "12") else die[:9],
        casting=_CASTING.get(casting.progression, 0),
        spell_ability=casting.ability or None,
    )


def _name_the_numbers(actor: Actor, facts: Facts, classes: list[Item]) -> list[int]:
    """Give formulas what they can refer to, and return the scores."""
    levels = {_identifier(item): item.system.levels for item in classes}
    level = sum(levels.values())
    facts.names |= {f"classes.{key}.levels": each for key, each in levels.items()}
    facts.names |= dict.fromkeys(("prof", "attributes.prof"), proficiency_at(level))
    facts.names["details.level"] = level
    for item in actor.having("class", "subclass", "race"):
        owner = item.system.class_identifier or _identifier(item)
        facts.names.update(scales(item, levels.get(owner, level)))
    scores = [facts.number(f"abilities.{each}.value") for each in ABILITIES]
    for each, score in zip(ABILITIES, scores, strict=True):
        facts.names |= {f"abilities.{each}.mod": modifier(score), f"abilities.{each}.value": score}
    return scores


def _max_hp(facts: Facts, classes: list[Item], callings: list[Calling]) -> int:
    each_level = facts.number("attributes.hp.bonuses.level")
    total = facts.number("attributes.hp.bonuses.overall")
    if "attributes.hp.max" in facts.values:
        return facts.number("attributes.hp.max")
    for item, calling in zip(classes, callings, strict=True):
        rolls = next((a.value for a in item.system.advancement if a.type == "HitPoints"), {})
        fixed = {"max": calling.hit_die, "avg": calling.hit_die // 2 + 1}
        for level in range(1, calling.level + 1):
            if (roll := rolls.get(str(level))) is None:
                roll = "max" if (level, item) == (1, classes[0]) else "avg"
                facts.doubts.append(
                    f"{item.name} has levels with no Hit Points. The usual is used."
                )
            gained = fixed.get(str(roll)) or facts.worked_out(roll, "Hit Points")
            total += max(1, gained + facts.names["abilities.con.mod"]) + each_level
    return total


def _initiative(actor: Actor, facts: Facts, edition: int) -> int:
    ability, prof = facts.word("attributes.init.ability") or "dex", facts.names["prof"]
    bonus = facts.names.get(f"abilities.{ability}.mod", 0) + facts.number("attributes.init.bonus")
    if facts.is_set("flags.dnd5e.initiativeAlert") or "Alert" in (i.name for i in actor.items):
        bonus += 5 if edition == 2014 else prof
    return bonus + prof // 2 * (facts.is_set("flags.dnd5e.jackOfAllTrades") and edition == 2014)


def _rank(facts: Facts, skill: str) -> int:
    """A half is Jack of All Trades, which is a feature here."""
    if facts.values.get(path := f"skills.{skill}.value") == 0.5:
        facts.values[path] = 0
    return facts.number(path)


def _named(item: Item, facts: Facts) -> dict[str, Any]:
    text = common.prose(item.system.description.value)
    return {"name": item.name, "text": text, "uses": _uses(item, facts)}


def _uses(item: Item, facts: Facts) -> Uses | None:
    every = (item.system.uses, *(each.uses for each in item.system.activities))
    uses = next((each for each in every if each.max), None)
    if not uses or uses.auto_destroy:
        return None
    recovery = [] if isinstance(uses.recovery, str) else uses.recovery
    whole = [each.period for each in recovery if each.type == "recoverAll"]
    rests = {_RESTS.get(each) for each in (uses.per, *(whole or (r.period for r in recovery)))}
    recovers = next((rest for rest in ("short", "long") if rest in rests), "never")
    return common.counter(facts.worked_out(uses.max, f"Uses of {item.name}"), recovers)


def _spell(item: Item, facts: Facts) -> Spell:
    data = item.system
    method = data.method or data.preparation.mode
    if method in ("always", "innate", "atwill") or data.prepared == 2:
        ready = "always"
    elif data.prepared or data.preparation.prepared or method == "pact" or not data.level:
        ready = "prepared"
    else:
        ready = "no"
    return Spell(**_named(item, facts), level=data.level, ready=ready)


def _gear(actor: Actor, facts: Facts, training: list[str]) -> Iterator[Belonging]:
    for item in actor.having(*GEAR):
        if item.system.quantity:
            is_armor = item.type == "equipment" and item.kind.value in (*arms.ARMOR, "shield")
            yield Belonging(
                **_named(item, facts),
                count=item.system.quantity,
                equipped=item.system.equipped,
                attuned=item.is_attuned,
                armor=item.kind.value if is_armor else None,
                strike=arms.strike(item, facts, training) if item.type == "weapon" else None,
            )
