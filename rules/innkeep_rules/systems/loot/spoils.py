"""The XP of a fight that a GM ran, which is theirs to award or not."""

from innkeep_rules.kernel import GM_COMMAND, Event, Intent, Record, Refused, Turn
from innkeep_rules.systems import advancement, fights
from innkeep_rules.systems.creatures import Creature

from .state import system


class Spoils(Record):
    noun = "XP of that fight"

    xp: int = 0
    party: tuple[str, ...] = ()


class AwardSpoils(Intent):
    policy = GM_COMMAND

    key: str


class SpoilsOffered(Event):
    key: str
    xp: int


@system.hears
def offer_spoils(turn: Turn, event: fights.FightEnded) -> None:
    if (event.result, turn.get(fights.Fight, turn.scene).run_by) != ("victory", "gm"):
        return
    xp, party = advancement.spoils_of(turn)
    if xp and party:
        turn.put(key := turn.new_id("x"), Spoils(xp=xp, party=tuple(each.id for each in party)))
        turn.emit(SpoilsOffered(key=key, xp=xp))


@system.handles
def award_spoils(turn: Turn, intent: AwardSpoils) -> None:
    spoils = turn.get(Spoils, intent.key)
    party = [creature for each in spoils.party if (creature := turn.get(Creature, each)).id]
    if not party:
        raise Refused("That XP is no longer on offer. /ledger shows what was awarded.")
    turn.put(intent.key, Spoils.blank)
    advancement.reward(turn, party, spoils.xp, reason=advancement.VICTORY)
