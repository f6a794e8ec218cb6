"""The card of all the guilds."""

from collections.abc import Iterator

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, RED, option
from innkeep_bot.ui.text import clip, escape
from innkeep_rules.systems.guilds import Allowance, GuildLine, GuildsShown, Member

from .controls import browse, feature, permit, set_allowances
from .news import standing

LONGEST_BLURB = 100

_ALLOWANCES: dict[Allowance, str] = {
    "powers-at-tables": "Guild growth and spells count at tables",
    "species-at-tables": "A pack's species sit at tables without leave",
    "class-xp": "World XP goes to the class, not a guild",
}


@feature.draws
def guilds(card: Card, event: GuildsShown) -> None:
    member = event.member
    me = member.creature.id if member else ""
    if member:
        card.show(escape(member.creature.name), list(_about(member)))
    lines = [f"- {_line(each)}" for each in event.lines] or ["This server has no guilds."]
    if event.more:
        lines.append(f"And {event.more:,} more, which `/guild` finds by name.")
    card.show("Guilds", [*lines, *(f"*{_ALLOWANCES[each]}.*" for each in event.allowances)])
    if event.lines:
        options = [option(each.guild.name, each.id, each.guild.description) for each in event.lines]
        card.offer(browse.menu("Open a guild", options, me))
    if event.for_a_gm:
        options = [
            option(text, key, default=key in event.allowances) for key, text in _ALLOWANCES.items()
        ]
        menu = set_allowances.menu("GM: what this server allows", options, me, most=len(options))
        card.offer(menu | {"min_values": 0})
    if event.for_a_gm and member and member.permitted is not None:
        label, style = ("Take back leave", RED) if member.permitted else ("Give leave", GREEN)
        card.offer(
            permit.button(f"{label} to sit at tables", me, not member.permitted, style=style)
        )


def _about(member: Member) -> Iterator[str]:
    race = member.race
    if race.name:
        rates = {"XP": race.xp_rate, "HP recovery": race.regen.hp}
        rates |= {"mana recovery": race.regen.mana, "endurance recovery": race.regen.endurance}
        unusual = [f"{what} ×{rate:g}" for what, rate in rates.items() if rate != 1]
        weight = [f"{race.weight:,.15g} lb"] * bool(race.weight)
        yield " · ".join([escape(race.name), *weight, *unusual])
    if member.gauges:
        yield " · ".join(f"{each.name} {each.left}/{each.max}" for each in member.gauges)
    if member.dormant:
        yield "Guild growth and spells wait for you in `/explore`."
    if member.unspent:
        yield f"{member.unspent:,} XP is put by for your first guild."
    elif not (member.gauges or member.dormant):
        yield "XP from `/explore` raises the guild that you choose."
    if member.permitted is not None:
        yield f"{'Has' if member.permitted else 'Needs'} a GM's leave to sit at tables."


def _line(line: GuildLine) -> str:
    name = f"**{escape(line.guild.name)}**"
    if line.progress:
        return f"{name}: {standing(line.progress)}{' · earning' * line.earning}"
    about = f"🔒 {line.barred}" if line.barred else clip(line.guild.description, LONGEST_BLURB)
    return f"{name}: {escape(about)}" if about else name
