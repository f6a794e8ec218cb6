"""A summon shares its summoner's table, fights, time and rests."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, fights, pools, rests, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature

from .state import OBJECT, Follower, Retinue, system


def bring_in(turn: Turn, member: str) -> None:
    creature = turn.get(Creature, member)
    full = len(turn.get(fights.Fight, turn.scene).order) >= fights.MOST_FIGHTERS
    if full or OBJECT in stats.profile(turn, member).tags:
        return
    if turn.get(Follower, member).own_initiative:
        fights.enlist(turn, creature, surprised=False)
    else:
        fights.enlist_behind(turn, creature)
        _bring_retinue(turn, member)


@system.hears
def come_along(turn: Turn, event: scenes.Seated) -> None:
    for member in _idle(turn, event.creature):
        scenes.seat(turn, member)


@system.hears
def join_too(turn: Turn, event: fights.FighterJoined) -> None:
    _bring_retinue(turn, event.creature.id)


@system.hears
def keep_time(turn: Turn, event: turns.TimePassed) -> None:
    for member in turn.get(Retinue, event.creature).members:
        if not (turns.in_fight(turn, member) or turns.in_fight(turn, event.creature)):
            turns.pass_time(turn, member, event.seconds)


@system.hears
def rest_too(turn: Turn, event: rests.Rested) -> None:
    if event.kind is None:
        return
    for member in _idle(turn, event.creature.id):
        effects.end_with_rest(turn, member, event.kind)
        pools.recover(turn, member, event.kind)
        if event.kind == "long" and not vitals.is_out(turn, member):
            vitals.restore(turn, member)


def _bring_retinue(turn: Turn, summoner: str) -> None:
    for member in _idle(turn, summoner):
        scenes.seat(turn, member)
        bring_in(turn, member)


def _idle(turn: Turn, summoner: str) -> list[str]:
    return [m for m in turn.get(Retinue, summoner).members if not turns.in_fight(turn, m)]
