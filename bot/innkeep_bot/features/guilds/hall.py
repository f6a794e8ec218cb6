"""The card of one guild."""

import math
from collections.abc import Iterator

from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import GREEN, PRIMARY, RED
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import length
from innkeep_rules.systems.guilds import RESOURCES, Guild, GuildLine, GuildShown
from innkeep_rules.vocabulary import Power, read_seconds

from .controls import browse, change, feature
from .news import standing

LONGEST_BLURB = 120


@feature.draws
def guild(card: Card, event: GuildShown) -> None:
    line, me = event.line, event.creature.id if event.creature else ""
    lines = [escape(line.guild.description)] * bool(line.guild.description)
    if line.progress:
        lines.append(f"**You**: {standing(line.progress)}{' · earning' * line.earning}")
    elif line.barred:
        lines.append(f"🔒 {escape(line.barred)}")
    card.show(escape(line.guild.name), [*lines, *_terms(line.guild)])
    if event.spells:
        reached = line.progress.level if line.progress else line.guild.max_level
        spells = "\n\n".join(_spell(each, reached) for each in event.spells)
        card.show("Spells", spells.split("\n"))
    card.offer(*(_choices(me, line) if me else ()), browse.button("All guilds", me))


def _choices(me: str, line: GuildLine) -> Iterator[Component]:
    if not (line.progress or line.barred):
        yield change.button("Join", me, "join", line.id, style=GREEN)
    if line.progress and not line.earning:
        yield change.button("Earn XP here", me, "choose", line.id, style=PRIMARY)
    if line.progress:
        yield change.button("Leave", me, "leave", line.id, style=RED)


def _terms(guild: Guild) -> Iterator[str]:
    growth = guild.growth
    gains = {"HP": growth.hp_per_level} | {str(each): guild.gain(each) for each in RESOURCES}
    gains |= {"to hit and damage": growth.attack_per_level, "AC": growth.defense_per_level}
    if bases := [f"{guild.base(each)} {each}" for each in RESOURCES if guild.base(each)]:
        yield f"**At first**: {', '.join(bases)}"
    if grown := [f"+{gain:g} {what}" for what, gain in gains.items() if gain >= 1]:
        yield f"**Each level**: {', '.join(grown)}"
    for what, gain in gains.items():
        if 0 < gain < 1:
            yield f"**Every {math.ceil(1 / gain)} levels**: +1 {what}"
    yield f"**Highest level**: {guild.max_level}"


def _spell(spell: Power, reached: int) -> str:
    terms = [f"{count} {pool}" for pool, count in spell.cost.items()]
    if spell.uses and spell.uses.cooldown:
        terms.append(f"every {length(read_seconds(spell.uses.cooldown))}")
    if spell.activation == "bonus":
        terms.append("quick")
    lock = "🔒 " if spell.guild_level > reached else ""
    lines = [
        f"{lock}**{escape(spell.name)}** · level {spell.guild_level}",
        escape(clip(" ".join(spell.description.split()), LONGEST_BLURB)),
        f"*{escape(' · '.join(terms))}*" if terms else "",
    ]
    return "\n".join(filter(None, lines))
