"""From an actor to a dossier."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from innkeep_content.importers.characters import common
from innkeep_rules.kernel import Refused
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.advancement.arrivals.dossier import (
    Belonging,
    Calling,
    Dossier,
    Named,
    Spell,
    Uses,
)
from innkeep_rules.vocabulary import SKILLS

from . import armor, arms, numbers
from .facts import Facts
from .schema import GEAR, Actor, Book, Item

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
    scores = numbers.named(actor, facts)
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
    own_speed, speed = numbers.speeds(actor, facts, race, edition)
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
        darkvision=numbers.darkvision(facts, race),
        own_scores=[facts.values.get(f"abilities.{each}.value") for each in ABILITIES],
        scores=scores,
        ac=armor.armor_class(actor, facts),
        max_hp=numbers.max_hp(facts, classes, callings),
        own_speed=own_speed,
        speed=speed,
        initiative=numbers.initiative(actor, facts, edition),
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
    facts.skipped += [item.name for item in actor.items if item.type not in _READ]
    return facts.on(dossier)


def _calling(actor: Actor, item: Item) -> Calling:
    own = (s for s in actor.having("subclass") if s.system.class_identifier == item.identifier)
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
    unarmored = not armor.worn(actor, *armor.ARMOR, "shield")
    deft = unarmored and any(item.identifier == "monk" for item in actor.having("class"))
    strike = partial(arms.strike, facts=facts, training=training, martial_arts=deft)
    for item in actor.having(*GEAR):
        if item.system.quantity:
            is_armor = item.type == "equipment" and item.kind.value in (*armor.ARMOR, "shield")
            yield Belonging(
                **_named(item, facts),
                count=item.system.quantity,
                equipped=item.system.equipped,
                attuned=item.is_attuned,
                armor=item.kind.value if is_armor else None,
                strike=strike(item) if item.type == "weapon" else None,
            )
