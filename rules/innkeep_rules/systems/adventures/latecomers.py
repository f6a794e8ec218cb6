"""Joining a party that has set out, with the leave of one who is in it."""

from innkeep_rules.kernel import Event, Intent, Refused, Turn
from innkeep_rules.systems import fights, scenes
from innkeep_rules.systems.creatures import Creature

from .gathering import enrol, recruit, require_a_place, unfit
from .state import members, quest_here, system


class AskToJoin(Intent):
    character_class: str = ""
    name: str = ""


class Admit(Intent):
    creature: str


class JoinAsked(Event):
    creature: Creature
    host: int


@system.handles
def ask_to_join(turn: Turn, intent: AskToJoin) -> None:
    quest = quest_here(turn)
    _require_a_lull(turn)
    me = recruit(turn, intent.character_class, intent.name)
    if quest.at:
        scenes.seat(turn, me.id)
        turn.emit(JoinAsked(creature=me, host=quest.host))
    else:
        enrol(turn, me)


@system.handles
def admit(turn: Turn, intent: Admit) -> None:
    quest_here(turn)
    if not (turn.caller.gm or any(scenes.plays(turn, each) for each in members(turn))):
        raise Refused("That is for one of the party, or a GM, to say. Ask one of them.")
    _require_a_lull(turn)
    if not scenes.is_here(turn, intent.creature):
        raise Refused("They are no longer waiting here. They can ask again with /adventure join.")
    latecomer = turn.get(Creature, intent.creature)
    require_a_place(turn, latecomer.owner)
    if reason := unfit(turn, latecomer):
        raise Refused(f"{reason} They can ask again with /adventure join and a class.")
    enrol(turn, latecomer)


def _require_a_lull(turn: Turn) -> None:
    if fights.is_under_way(turn):
        raise Refused("Nobody can join in the middle of a fight. Try again when it is over.")
