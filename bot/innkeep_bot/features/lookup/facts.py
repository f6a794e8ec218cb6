"""The text of an entry that the SRD has no article for."""

from collections.abc import Iterator

from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import signed
from innkeep_rules.rulesets.d20 import ABILITIES, D20
from innkeep_rules.systems.inventory import Item
from innkeep_rules.vocabulary import Entry, Power, StatBlock, ops, parts_of, title

LONGEST_FACT = 1000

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
            yield "Range", f"{entry.range} ft."
            yield "Duration", "Concentration, " * entry.concentration + (entry.duration or "")
        case Item():
            yield "Weight", f"{entry.weight:g} lb."
            yield "Cost", f"{entry.gold:g} GP"


def _of_creature(block: StatBlock) -> Facts:
    ways = ((way, getattr(block, way)) for way in ("burrow", "climb", "fly", "swim"))
    others = "".join(f", {way.title()} {feet} ft." for way, feet in ways if feet)
    scores = zip(ABILITIES, block.scores, strict=True)
    yield "Creature", f"{block.size.title()} {block.type.title()}, CR {block.cr:g}"
    yield "AC", str(block.ac or "")
    yield "HP", str(block.hp)
    yield "Speed", f"{block.speed} ft.{others}"
    yield "Scores", ", ".join(f"{name.title()} {score}" for name, score in scores)
    for defence in ("vulnerabilities", "resistances", "immunities"):
        yield defence.title(), ", ".join(map(title, getattr(block, defence)))
    powers = (_with_figures(each.name or title(key), each) for key, each in block.powers.items())
    yield "Actions", "; ".join(powers)


def _with_figures(name: str, power: Power) -> str:
    """`Bite (+4 to hit, 1d6 + 2 piercing)`. A spell's figures are in its own entry."""
    figures = []
    for part in parts_of(power.ops) if power.level is None else ():
        match part:
            case ops.Attack(bonus=int(bonus)):
                figures.append(f"{signed(bonus)} to hit")
            case ops.Save(save=(ability, *_)) if str(part.dc).isdigit():
                figures.append(f"DC {part.dc} {ability.title()} save")
            case ops.Damage():
                figures.append(f"{part.damage} {part.type or 'damage'}")
    return f"{name} ({', '.join(dict.fromkeys(figures))})" if figures else name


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
        yield "AC", str(armor.ac)
        yield "Strength", str(armor.strength or "")
        yield "Stealth", "Disadvantage" * armor.noisy
