"""World XP, and the guild levels that it brings."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import advancement, vitals
from innkeep_rules.systems.creatures import Creature

from . import tables
from .races import race_of
from .schema import xp_for
from .state import GuildXpGained, Membership, Place, Progress, places_of
from .traits import spells_of


def earning(turn: Turn, creature: str) -> Progress | None:
    """Where it stands in the guild that takes its XP."""
    place = _chosen(turn, creature)
    return place.progress() if place else None


def at_own_rate(turn: Turn, creature: str, xp: int) -> int:
    return round(xp * race_of(turn, creature).xp_rate)


def award_xp(turn: Turn, creature: str, amount: int) -> None:
    """For its chosen guild or, where the server says so, for its class."""
    if amount > 0 and tables.allows(turn, "class-xp"):
        advancement.reward(turn, [turn.get(Creature, creature)], amount)
    elif amount > 0:
        advance(turn, creature, amount)


def advance(turn: Turn, creature: str, amount: int) -> None:
    me, membership = turn.get(Creature, creature), turn.get(Membership, creature)
    if not (before := _chosen(turn, creature)):
        tables.keep(turn, creature, membership.but(unspent=membership.unspent + amount))
        turn.emit(GuildXpGained(creature=me, amount=amount, progress=None))
        return
    room = max(0, xp_for(before.guild.max_level) - before.xp)
    after = before._replace(xp=before.xp + min(amount, room))
    known, most = spells_of(turn, creature), vitals.max_hp(turn, creature)
    tables.keep(turn, creature, membership.but(xp=membership.xp | {after.key: after.xp}))
    turn.emit(
        GuildXpGained(
            creature=me,
            amount=after.xp - before.xp,
            progress=after.progress(),
            risen=after.level > before.level,
            learned=tuple(
                each.name for k, each in spells_of(turn, creature).items() if k not in known
            ),
        )
    )
    if (rise := vitals.max_hp(turn, creature) - most) > 0 and not vitals.is_out(turn, creature):
        vitals.regain(turn, creature, rise, cause=after.guild.name)


def _chosen(turn: Turn, creature: str) -> Place | None:
    return places_of(turn, creature).get(turn.get(Membership, creature).earning)
