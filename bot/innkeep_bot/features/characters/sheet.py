"""The sheet, and the same as a file for /gm inspect."""

import json
from collections.abc import Iterator
from itertools import groupby

from innkeep_bot.features.results.effects import until
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import bar, length, signed, vigour, who, working_out
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.characters import Inspected, Sheet, SheetShown
from innkeep_rules.systems.characters.sheet import AbilityLine, AtWork
from innkeep_rules.systems.pools import Reading
from innkeep_rules.systems.stats import Breakdown, Rank
from innkeep_rules.vocabulary import Modifier, title

from .cards import feature
from .modifiers import described

_RANKS = {Rank.EQUIPMENT: "equipment", Rank.FEATURE: "feature", Rank.SPELL: "spell"}


@feature.draws
def sheet(card: Card, event: SheetShown) -> None:
    of = event.sheet
    lines = [
        escape(of.calling),
        bar(of.health) + vigour(of.health) + _how(of.max_hp),
        f"**AC** {of.armor_class.value}{_how(of.armor_class)}",
        f"**Speed** {max(0, of.speed.value)} ft{_how(of.speed)}",
        f"**Initiative** {signed(of.initiative)} · **Proficiency** {signed(of.proficiency)}",
    ]
    if of.death_saves:
        lines.append("**Dying**: {} of 3 successes, {} of 3 failures".format(*of.death_saves))
    skills = [f"{title(skill)} {signed(bonus)}" for skill, bonus in of.skills]
    sections = {
        "Abilities": [_ability(line) for line in of.abilities],
        "Skills": [", ".join([*skills, f"passive Perception {of.passive_perception}"])],
        "Defences": [
            f"{grant.title()}: {', '.join(stat.replace('_', ' ') for _, stat in group)}"
            for grant, group in groupby(of.defences, key=lambda defence: defence[0])
        ],
        "Attacks": _attacks(of),
        f"Spells (DC {of.spell_dc})": [
            f"{f'Level {level}' if level else 'Cantrips'}: {escape(', '.join(n for _, n in group))}"
            for level, group in groupby(of.spells, key=lambda spell: spell[0])
        ],
        "Slots and uses": [_pool(reading) for reading in of.pools],
    }
    for heading, section in sections.items():
        lines += ["", f"__{heading}__", *section] * bool(section)
    card.show(escape(of.creature.name), lines)
    told = [_at_work(of, line) for line in of.at_work if not _is_only_a_name(line)]
    if named := [line.name for line in of.at_work if _is_only_a_name(line)]:
        told.append(f"**Features**: {escape(', '.join(named))}")
    if told:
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
        "sheet": of.model_dump(mode="json", exclude_defaults=True),
    }
    card.files["creature.json"] = json.dumps(summary, indent=2, ensure_ascii=False)
    facts = [who(of.creature), vigour(of.health), f"AC {of.armor_class.value}"]
    card.say(" · ".join([*facts, *map(escape, event.effects)]))


def _how(breakdown: Breakdown) -> str:
    return f" ({working_out(breakdown)})" if breakdown.changes else ""


def _ability(line: AbilityLine) -> str:
    numbers = f"{line.score.value:>2} {signed(line.modifier):>3}  save {signed(line.save):>3}"
    return f"`{line.ability.upper()} {numbers}`{_how(line.score)}"


def _attacks(of: Sheet) -> list[str]:
    return [
        f"{escape(line.name)} {signed(line.bonus)}: "
        + escape(" and ".join(f"{dice} {kind}".strip() for dice, kind in line.damage))
        for line in of.attacks
    ]


def _pool(reading: Reading) -> str:
    wait = f", ready in {length(reading.ready_in)}" if reading.ready_in else ""
    return f"{escape(reading.name)} {reading.left}/{reading.max}{wait}"


def _is_only_a_name(line: AtWork) -> bool:
    return line.rank == Rank.FEATURE and not (line.modifiers or line.note)


def time_left(seconds: int | None, edge: str | None, anchor: str, *, real: bool) -> str:
    counted = "" if seconds is None else f"{length(seconds)} left{' in real time' * real}"
    return until(edge, anchor) or counted


def _at_work(of: Sheet, line: AtWork) -> str:
    name = escape(line.name) + (f" {line.level}" if line.level else "")
    kind = line.kind if line.kind != "other" else _RANKS.get(line.rank, "")
    lasts = time_left(line.seconds, line.until, line.anchor, real=line.real)
    about = ", ".join(filter(None, (kind, lasts)))
    does = "; ".join([*described(list(_as_applied(of, line))), *[line.note] * bool(line.note)])
    return f"**{name}**{f' ({about})' * bool(about)}{f': {escape(does)}' * bool(does)}"


def _as_applied(of: Sheet, line: AtWork) -> Iterator[Modifier]:
    """A bonus to a score may depend on that score, so it is read from the score's working."""
    workings = {ABILITIES[each.ability]: each.score.changes for each in of.abilities}
    for modifier in line.modifiers:
        changes = workings.get(modifier.stat[0], ()) if modifier.bonus else ()
        applied = (str(n) for source, how, n in changes if (source, how) == (line.name, "bonus"))
        yield modifier.but(bonus=next(applied, modifier.bonus))
