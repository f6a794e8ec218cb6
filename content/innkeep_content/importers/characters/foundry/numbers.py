"""The numbers that an actor's file leaves to be worked out, but for AC and attacks."""

from innkeep_rules.kernel import slug
from innkeep_rules.rulesets.d20 import ABILITIES, modifier, proficiency_at
from innkeep_rules.systems.advancement.arrivals.dossier import Calling

from .armor import worn
from .facts import Facts, in_feet, scales
from .schema import Actor, Item


def named(actor: Actor, facts: Facts) -> list[int]:
    """Give formulas what they can refer to, and return the scores."""
    levels = {item.identifier: item.system.levels for item in actor.having("class")}
    level = sum(levels.values())
    facts.names |= {f"classes.{key}.levels": each for key, each in levels.items()}
    facts.names |= dict.fromkeys(("prof", "attributes.prof"), proficiency_at(level))
    facts.names["details.level"] = level
    for item in actor.having("class", "subclass", "race"):
        owner = item.system.class_identifier or item.identifier
        facts.names.update(scales(item, levels.get(owner, level)))
    scores = [facts.number(f"abilities.{each}.value") for each in ABILITIES]
    for each, score in zip(ABILITIES, scores, strict=True):
        facts.names |= {f"abilities.{each}.mod": modifier(score), f"abilities.{each}.value": score}
    return scores


def max_hp(facts: Facts, classes: list[Item], callings: list[Calling]) -> int:
    each_level = facts.number("attributes.hp.bonuses.level")
    total = facts.number("attributes.hp.bonuses.overall")
    if facts.values.get("attributes.hp.max"):
        return facts.number("attributes.hp.max")
    for item, calling in zip(classes, callings, strict=True):
        rolls = next((a.value for a in item.system.advancement if a.type == "HitPoints"), {})
        fixed = {"max": calling.hit_die, "avg": calling.hit_die // 2 + 1}
        for level in range(1, calling.level + 1):
            if (roll := rolls.get(str(level))) is None:
                roll = "max" if level == 1 and item is classes[0] else "avg"
                facts.doubts.append(
                    f"{item.name} has levels with no Hit Points. The usual is used."
                )
            gained = fixed.get(str(roll)) or facts.worked_out(roll, "Hit Points")
            total += max(1, gained + facts.names["abilities.con.mod"]) + each_level
    return total


def initiative(actor: Actor, facts: Facts, edition: int) -> int:
    ability, prof = facts.word("attributes.init.ability") or "dex", facts.names["prof"]
    bonus = facts.names.get(f"abilities.{ability}.mod", 0) + facts.number("attributes.init.bonus")
    only_in_words = any(item.name == "Alert" and not item.effects for item in actor.items)
    if facts.is_set("flags.dnd5e.initiativeAlert") or only_in_words:
        bonus += 5 if edition == 2014 else prof
    return bonus + prof // 2 * (facts.is_set("flags.dnd5e.jackOfAllTrades") and edition == 2014)


def speeds(actor: Actor, facts: Facts, race: Item, edition: int) -> tuple[int, int]:
    """Before features and gear, and after."""
    walk = _distance(facts, race, "movement", "walk") or 30
    speed = facts.number("attributes.movement.walk", walk)
    speed += facts.number("attributes.movement.bonus")
    strength = facts.names["abilities.str.value"]
    too_heavy = any(suit.system.strength > strength for suit in worn(actor, "heavy"))
    untroubled = edition == 2014 and "dwarf" in slug(race.name)
    return walk, speed - 10 * (too_heavy and not untroubled)


def darkvision(facts: Facts, race: Item) -> int:
    own = _distance(facts, race, "senses", "darkvision")
    return facts.number("attributes.senses.darkvision", own)


def _distance(facts: Facts, race: Item, group: str, name: str) -> int:
    """The actor's own or else its species', in feet. It is left out of the facts from then on."""
    inborn = getattr(race.system, group)
    inborn |= next((each for each in inborn.values() if isinstance(each, dict)), {})
    own = facts.values.pop(f"attributes.{group}.{name}", 0)
    units = (own and facts.word(f"attributes.{group}.units")) or inborn.get("units")
    return facts.worked_out(in_feet(own or inborn.get(name, 0), units), race.name or name)
