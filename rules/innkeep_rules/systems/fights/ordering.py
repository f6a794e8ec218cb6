"""Who goes when, under individual or side initiative."""

from collections.abc import Iterable
from statistics import fmean

from innkeep_rules.kernel import Turn, steady
from innkeep_rules.systems import scenes, stats, vitals
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.settings import Tempo
from innkeep_rules.systems.turns import Round, Side, sides

from .state import Fight, Fighter, lineup


def arrange(turn: Turn, fight: Fight, fighters: Iterable[Fighter]) -> None:
    """On a tie characters go before monsters, and then whoever joined first."""
    order = sorted(fighters, key=lambda each: (-each.initiative, each.monster))
    if fight.sides:
        begun = turn.get(Round, turn.scene).number
        leading = fight.order[0].monster if begun else _mean(order, True) > _mean(order, False)
        order.sort(key=lambda each: each.monster != leading)
    turn.put(turn.scene, fight.but(order=tuple(order)))


def next_place(turn: Turn, fight: Fight) -> int:
    """Of whoever follows this turn, or this side's. 0 is the top of the next round."""
    if not (current := turn.get(Round, turn.scene).current):
        return 0
    if not fight.sides:
        return (lineup(turn, turn.scene).places[current] + 1) % len(fight.order)
    monsters = turn.get(Side, turn.scene).monsters
    return next((place for place, f in enumerate(fight.order) if f.monster != monsters), 0)


def yet_to_begin(turn: Turn, fight: Fight) -> str | None:
    """A member of this side whose turn has not started. One who arrives meanwhile gets a turn."""
    side = turn.get(Side, turn.scene)
    members = (fighter.id for fighter in fight.order if fighter.monster == side.monsters)
    return next((each for each in members if each not in side.begun), None)


def awaited(turn: Turn) -> list[int]:
    """The members whose turn it is. A GM is counted only in play by post."""
    members = []
    for key in sides.under_way(turn):
        creature = turn.get(Creature, key)
        member = scenes.player_of(turn, creature) if creature.owner else _gm_by_post(turn)
        if member and member not in members and stats.is_able(turn, key):
            members.append(member)
    return members


def _gm_by_post(turn: Turn) -> int | None:
    fight = turn.get(Fight, turn.scene)
    return fight.gm if fight.run_by == "gm" and turn.get(Tempo, turn.scene).pace == "post" else None


def group_of(turn: Turn, monster: str) -> list[str]:
    """The others of its kind that are in view and have yet to act this round."""
    if turn.get(Creature, monster).owner is not None:
        return []
    monsters, to_come = lineup(turn, turn.scene).monsters, list(turn.get(Side, turn.scene).waiting)
    if not turn.get(Fight, turn.scene).sides:
        to_come = monsters[monsters.index(monster) + 1 :]
    kind, unseen = turn.get(Build, monster).block.name, turn.unseen_among(to_come)
    return [each for each in to_come if _kind_standing(turn, each) == kind and each not in unseen]


@steady
def _kind_standing(turn: Turn, monster: str) -> str | None:
    return None if vitals.is_out(turn, monster) else turn.get(Build, monster).block.name


def _mean(order: list[Fighter], monsters: bool) -> float:
    """Of a side's rolls. Its best would favor the larger side."""
    return fmean([each.initiative for each in order if each.monster == monsters] or [0])
