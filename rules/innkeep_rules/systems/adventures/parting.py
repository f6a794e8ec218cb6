"""Leaving an adventure, and stopping one."""

from innkeep_rules.kernel import Intent, Policy, Refused, Turn
from innkeep_rules.systems import fights, scenes, turns
from innkeep_rules.systems.creatures import Creature, Player, player_key

from .gathering import PartyChanged
from .state import Quest, members, note, own_member, quest_here, system
from .telling import raise_if_fallen, wind_up
from .voting import is_settled

ABANDONED_AFTER = 7 * 86_400
"""Limit on adventures: how long one lies still before anyone can stop it, in seconds."""


class LeaveAdventure(Intent):
    pass


class StopAdventure(Intent):
    policy = Policy(while_waiting=True)

    def uses_authority(self) -> bool:
        return True


@system.handles
def leave_adventure(turn: Turn, _intent: LeaveAdventure) -> None:
    """It works from any channel, since the adventure's own may be gone."""
    me = own_member(turn) or _adventurer(turn)
    quest = turn.get(Quest, scene := turn.get(scenes.Seat, me.id).scene)
    if turns.in_fight(turn, me.id) and quest.party != (me.id,):
        fights.remove_fighter(turn, fights.RemoveFighter(target=me.id))
    turn.enter(scene)
    drop_out(turn, me)


def drop_out(turn: Turn, me: Creature) -> None:
    """Of this scene's adventure, which stops when its last member does."""
    quest = quest_here(turn)
    turn.emit(PartyChanged(creature=me, joined=False))
    if quest.at and quest.party == (me.id,):
        wind_up(turn, "stopped")
        return
    if quest.at:
        raise_if_fallen(turn, me.id)
    _drop(turn, me)


def _adventurer(turn: Turn) -> Creature:
    """The caller's active character if it is on an adventure, and otherwise any that is."""
    player = turn.get(Player, player_key(turn.caller.user))
    for each in filter(None, (player.active, *player.characters)):
        if each in turn.get(Quest, turn.get(scenes.Seat, each).scene or turn.scene).party:
            return turn.get(Creature, each)
    raise Refused("You are not on an adventure. /adventure start opens one.")


def _drop(turn: Turn, leaver: Creature) -> None:
    """A vote that now waits for nobody is closed by its timer, in its own channel."""
    quest, others = quest_here(turn), [each for each in members(turn) if each != leaver]
    votes = {voter: choice for voter, choice in quest.votes.items() if voter != leaver.id}
    host = others[0].owner if others and quest.host == leaver.owner else quest.host
    note(turn, party=tuple(each.id for each in others), votes=votes, host=host)
    if not votes or is_settled(turn):
        note(turn, deadline=turn.now if votes else None)


@system.handles
def stop_adventure(turn: Turn, _intent: StopAdventure) -> None:
    quest = quest_here(turn)
    if not turn.caller.gm:
        if quest.held:
            raise Refused("A GM has taken over, so only a GM can stop it.")
        abandoned = not quest.party or turn.now - quest.touched > ABANDONED_AFTER
        if turn.caller.user != quest.host and not abandoned:
            raise Refused("Only its host or a GM can stop it. /adventure leave takes you out.")
    wind_up(turn, "stopped")
