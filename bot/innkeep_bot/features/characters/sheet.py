"""The sheet, and the same as a file for /gm inspect."""

import json
from itertools import groupby

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import attack, bar, how_made, length, signed, vigour
from innkeep_rules.systems.characters import Inspected, SheetShown
from innkeep_rules.systems.characters.sheet import AbilityLine
from innkeep_rules.systems.pools import Reading
from innkeep_rules.vocabulary import title

from .at_work import at_work
from .cards import feature


@feature.draws
def sheet(card: Card, event: SheetShown) -> None:
    of = event.sheet
    lines = [
        escape(of.calling),
        bar(of.health) + vigour(of.health) + how_made(of.max_hp),
        f"**AC** {of.armor_class.value}{how_made(of.armor_class)}",
        f"**Speed** {max(0, of.speed.value)} ft{how_made(of.speed)}",
        f"**Initiative** {signed(of.initiative)} · **Proficiency** {signed(of.proficiency)}",
    ]
    if of.death_saves:
        lines.append("**Dying**: {} of 3 successes, {} of 3 failures".format(*of.death_saves))
    lines += map(_ability, of.abilities)
    skills = [f"{title(skill)} {signed(bonus)}" for skill, bonus in of.skills]
    sections = {
        "Skills": [", ".join([*skills, f"passive Perception {of.passive_perception}"])],
        "Defences": [
            f"**{grant.title()}**: {', '.join(stat.replace('_', ' ') for _, stat in group)}"
            for grant, group in groupby(of.defences, key=lambda defence: defence[0])
        ],
        "Attacks": [f"- {attack(line)}" for line in of.attacks],
        f"Spells (DC {of.spell_dc})": [
            f"**{f'Level {level}' if level else 'Cantrips'}**: "
            + escape(", ".join(name for _, name in group))
            for level, group in groupby(of.spells, key=lambda spell: spell[0])
        ],
        "Slots and uses": [f"- {_pool(reading)}" for reading in of.pools],
    }
    for heading, section in sections.items():
        lines += [f"### {heading}", *section] * bool(section)
    card.show(escape(of.creature.name), lines)
    if told := at_work(of):
        card.show("At work", told)


@feature.draws
def inspected(card: Card, event: Inspected) -> None:
    of = event.sheet
    summary = {
        "name": of.creature.name,
        "hp": of.health.hp,
        "max_hp": of.health.max,
        "temp_hp": of.health.temp,
        "ac": of.armor_class.value,
        "speed": max(0, of.speed.value),
        "dead": of.health.word == "dead",
        "effects": event.effects,
        "sheet": of.as_plain(),
    }
    card.files["creature.json"] = json.dumps(summary, indent=2, ensure_ascii=False)
    sheet(card, event)


def _ability(line: AbilityLine) -> str:
    numbers = f"{line.score.value:>2} {signed(line.modifier):>3}  save {signed(line.save):>3}"
    return f"`{line.ability.upper()} {numbers}`{how_made(line.score)}"


def _pool(reading: Reading) -> str:
    wait = f", ready in {length(reading.ready_in)}" if reading.ready_in else ""
    return f"{escape(reading.name)} {reading.left}/{reading.max}{wait}"
