"""/away."""

from innkeep_rules.kernel import READ, Event, Intent, Refused, Turn
from innkeep_rules.systems import characters, powers, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature, Player, player_key
from innkeep_rules.systems.scenes import Absence

from .standing_in import is_attended
from .state import Wait, system
from .waiting import afresh, name_of_turn


class SetAway(Intent):
    policy = READ

    away: bool | None = None
    """Left out, it is the opposite of what it was, unless a loan is being made."""
    lend_to: int | None = None
    character: str = ""
    """For a GM: any character of the member who is meant."""


class AwaySet(Event):
    user: int
    absence: Absence
    stood_in_for: bool = True


class AwayShown(Event):
    journalled = False


@system.hears
def remind_the_away(turn: Turn, _event: characters.HomeShown) -> None:
    if turn.get(Absence, player_key(turn.caller.user)).away:
        turn.emit(AwayShown())


@system.handles
def set_away(turn: Turn, intent: SetAway) -> None:
    user = scenes.own_character(turn, intent.character).owner if intent.character else None
    if intent.character and user is None:
        raise Refused("A monster has no player. /fight auto hands the monsters to the bot.")
    user = user or turn.caller.user
    if intent.lend_to == user:
        raise Refused("Lend to someone other than the player who is away.")
    if intent.lend_to and turn.get(Absence, player_key(intent.lend_to)).away:
        raise Refused("That member is away too. Lend to someone else, or to nobody.")
    toggled = bool(intent.lend_to) or not turn.get(Absence, player_key(user)).away
    away = toggled if intent.away is None else intent.away
    absence = Absence(away=away, lent_to=intent.lend_to if away else None)
    turn.put(player_key(user), absence)
    turn.emit(AwaySet(user=user, absence=absence))

    here, owned = turn.scene, turn.get(Player, player_key(user)).characters
    for scene in dict.fromkeys((here, *(turn.get(scenes.Seat, c).scene for c in owned))):
        if scene and not scenes.room_of(scene):
            turn.enter(scene)
            _review(turn, user)
    turn.enter(here)


def _review(turn: Turn, user: int) -> None:
    """A wait for nobody falls due at once, so that play goes on as an action of that table's."""
    prompt, wait = turn.get(powers.Prompt, turn.scene), turn.get(Wait, turn.scene)
    if prompt.frames:
        if not any(scenes.player_of(turn, turn.get(Creature, each)) for each in prompt.asked):
            turn.amend(turn.scene, prompt.but(deadline=turn.now))
        return
    awaited = [turn.get(Creature, each) for each in turns.sides.under_way(turn)]
    if not awaited or awaited[0].owner is None:
        return
    players = [scenes.player_of(turn, each) for each in awaited if stats.is_able(turn, each.id)]
    if not any(players):
        skipped = Wait(turn=name_of_turn(turn), deadline=turn.now)
        turn.put(turn.scene, skipped if is_attended(turn) else Wait.blank)
    elif not wait.due() and user in players:
        turn.put(turn.scene, afresh(turn))
