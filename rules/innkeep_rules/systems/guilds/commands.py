"""/guild, and its buttons."""

from typing import Literal

from innkeep_rules.kernel import GM_DESK, READ, SERVER, Intent, Policy, Refused, Turn, choose
from innkeep_rules.systems import scenes, turns
from innkeep_rules.systems.creatures import Creature

from . import joining, showing, tables
from .schema import GUILDS, system
from .state import Allowance, Allowances, Membership


class ShowGuilds(Intent):
    """All of them, unless one is named."""

    policy = READ

    guild: str = ""
    actor: str = ""


class ChangeGuild(Intent):
    policy = Policy(while_waiting=True, undoable=False)

    how: Literal["join", "leave", "choose"]
    guild: str
    actor: str = ""


class SetAllowances(Intent):
    policy = GM_DESK

    allowed: tuple[Allowance, ...]
    actor: str = ""
    """Whose card to show afterwards."""


class Permit(Intent):
    """Give or take back one character's leave to sit at tables."""

    policy = GM_DESK

    actor: str
    permitted: bool


@system.handles
def show_guilds(turn: Turn, intent: ShowGuilds) -> None:
    me = showing.reader(turn, intent.actor)
    if intent.guild:
        showing.show_one(turn, me, _guild(turn, me, intent.guild))
    else:
        showing.show_all(turn, me)


@system.handles
def change_guild(turn: Turn, intent: ChangeGuild) -> None:
    me = showing.character(turn, intent.actor)
    key, membership = _guild(turn, me, intent.guild), turn.get(Membership, me.id)
    belongs, name = key in membership.joined, turn.catalogue[GUILDS][key].name
    if belongs == (intent.how == "join"):
        state = "already" if belongs else "not"
        raise Refused(f"{me.name} is {state} in {name}. /guild shows their guilds.")
    if intent.how == "choose":
        tables.keep(turn, me.id, membership.but(earning=key))
    elif turns.in_fight(turn, me.id):
        raise Refused(f"{me.name} cannot {intent.how} a guild in a fight. Finish that first.")
    elif intent.how == "leave":
        joining.withdraw(turn, me, key)
    elif reason := joining.why_not(turn, me, key):
        raise Refused(f"{reason} /guild lists the others.")
    else:
        joining.enrol(turn, me, key)
    showing.show_one(turn, me, key)


@system.handles
def set_allowances(turn: Turn, intent: SetAllowances) -> None:
    turn.put(SERVER, Allowances(allowed=intent.allowed))
    for creature in scenes.at_table(turn):
        tables.review(turn, creature.id)
    showing.show_all(turn, showing.reader(turn, intent.actor))


@system.handles
def permit(turn: Turn, intent: Permit) -> None:
    me = showing.character(turn, intent.actor)
    tables.keep(turn, me.id, turn.get(Membership, me.id).but(permitted=intent.permitted))
    showing.show_all(turn, me)


def _guild(turn: Turn, me: Creature | None, typed: str) -> str:
    if typed in showing.guild_keys(turn, me):
        return typed
    return choose(typed, showing.guild_names(turn, me), "guild")
