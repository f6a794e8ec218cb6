"""The text of an entry that the SRD has no article for."""

import re
from collections.abc import Iterator
from fractions import Fraction

from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import signed
from innkeep_rules.dice import DiceError
from innkeep_rules.rulesets.d20 import ABILITIES, D20
from innkeep_rules.systems.inventory import Item
from innkeep_rules.vocabulary import Entry, Power, StatBlock, expression, ops, parts_of, title

LONGEST_FACT = 1000

_CAPPED = re.compile(r"\(dex, (\d+)\)kl1")
_ACTIVATIONS = {"action": "Action", "bonus": "Bonus Action", "reaction": "Reaction"}

Facts = Iterator[tuple[str, str]]


def paragraphs_of(entry: Entry, rules: D20) -> list[str]:
    """An entry from a book is shown in the book's words, which leave out the figures of arms."""
    printed = entry.excerpt.text if entry.excerpt else ()
    facts = [*_of_arms(entry, rules), *(() if printed else _facts(entry))]
    figures = [(f"{label}:", clip(fact, LONGEST_FACT)) for label, fact in facts if fact]
    opening, *rest = printed or [("", entry.description)]
    return [line for each in (opening, *figures, *rest) if (line := _paragraph(*each))]


def _paragraph(heading: str, words: str) -> str:
    heading, words = escape(heading.strip()), escape(words.strip())
    if heading and words:
        return f"**{heading}** {words}"
    return f"### {heading}" if heading else words


def _facts(entry: Entry) -> Facts:
    match entry:
        case StatBlock():
            yield from _of_creature(entry)
        case Power():
            yield "Level", "Cantrip" if entry.level == 0 else str(entry.level or "")
            yield "Casting Time", entry.takes or _ACTIVATIONS.get(entry.activation, "")
            yield "Range", f"{entry.range} ft."
            yield "Area", "" if "{" in (entry.area or "") else entry.area or ""
            yield "Rolls", _figures(entry)
            yield "Duration", "Concentration, " * entry.concentration + (entry.duration or "")
        case Item():
            yield "Weight", f"{entry.weight:g} lb."
            yield "Cost", f"{entry.gold:g} GP"


def _of_creature(block: StatBlock) -> Facts:
    ways = ((way, getattr(block, way)) for way in ("burrow", "climb", "fly", "swim"))
    others = "".join(f", {way.title()} {feet} ft." for way, feet in ways if feet)
    scores = zip(ABILITIES, block.scores, strict=True)
    yield (
        "Creature",
        f"{block.size.title()} {block.type.title()}, CR {Fraction(block.cr).limit_denominator(8)}",
    )
    yield "AC", str(block.ac or "")
    yield "HP", str(block.hp)
    yield "Speed", f"{block.speed} ft.{others}"
    yield "Scores", ", ".join(f"{name.title()} {score}" for name, score in scores)
    for defence in ("vulnerabilities", "resistances", "immunities"):
        yield defence.title(), ", ".join(map(title, getattr(block, defence)))
    powers = ((each.name or title(key), _figures(each)) for key, each in block.powers.items())
    yield "Actions", "; ".join(f"{name} ({rolls})" if rolls else name for name, rolls in powers)


def _figures(power: Power) -> str:
    """`+4 to hit, 1d6 + 2 piercing`. A spell's are at its lowest level."""
    level = power.cast_at or power.level or 0
    figures = []
    for part in parts_of(power.ops):
        match part:
            case ops.Attack(bonus=int(bonus)):
                figures.append(f"{signed(bonus)} to hit")
            case ops.Attack():
                figures.append(f"{part.attack} attack")
            case ops.Save():
                dc = f"DC {part.dc} " * str(part.dc).isdigit()
                figures.append(f"{dc}{part.save[0].title()} save{' for half' * bool(part.half)}")
            case ops.Damage() if dice := _dice(part.damage, level):
                figures.append(f"{dice} {part.type or 'damage'}")
            case ops.Heal() if dice := _dice(part.heal, level):
                figures.append(f"{dice} {'Temporary HP' if part.temporary else 'healing'}")
    return ", ".join(dict.fromkeys(figures))


def _dice(formula: str, level: int) -> str:
    """Nothing if it rests on more than the level and the caster's modifier."""
    plain = formula.removesuffix(" + mod")
    try:
        dice = expression(plain, {"slot": level, "tier": 1}.__getitem__)
    except (KeyError, DiceError):
        return ""
    return f"{dice.constant or dice}{' + modifier' * (plain != formula)}"


def _of_arms(entry: Entry, rules: D20) -> Facts:
    if not isinstance(entry, Item):
        return
    if weapon := entry.weapon:
        properties = list(map(title, weapon.properties))
        properties += [f"Versatile ({weapon.versatile})"] * bool(weapon.versatile)
        yield "Damage", f"{weapon.damage} {weapon.type.title()}"
        yield "Properties", ", ".join([weapon.category.title(), *properties])
        yield "Range", "/".join(map(str, weapon.range or ()))
        yield "Mastery", title(weapon.mastery) if weapon.mastery and rules.has_masteries else ""
    if armor := entry.armor:
        yield "Base AC", _CAPPED.sub(r"dex (at most \1)", str(armor.ac)).replace("dex", "Dex")
        yield "Strength", str(armor.strength or "")
        yield "Stealth", "Disadvantage" * armor.noisy
