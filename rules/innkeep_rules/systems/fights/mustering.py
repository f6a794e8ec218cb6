"""Coming into a fight and leaving it."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Literal

from innkeep_rules.grid import Square
from innkeep_rules.kernel import Refused, Turn, fold, mind_the_time
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import (
    checks,
    creatures,
    effects,
    positions,
    powers,
    scenes,
    stats,
    turns,
)
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.scenes import Unseated
from innkeep_rules.systems.settings import Tempo
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.turns import Round
from innkeep_rules.vocabulary import StatBlock

from .ordering import arrange
from .state import Fight, FightEnded, Fighter, FighterJoined, FightStarted, Runner, system

MOST_FIGHTERS = 120
"""Limit on fights: creatures in a fight."""
MOST_SEATED = 200
"""Limit on fights: creatures at one table, past which the earliest idle character gets up."""

_INITIATIVE = checks.Kind("check", "dex", "initiative")


def open_fight(turn: Turn, run_by: Runner) -> None:
    """The last fight's monsters stay to be looked at until now."""
    for creature in scenes.at_table(turn):
        if creature.owner is None:
            creatures.remove(turn, creature)
    turn.put(turn.scene, Fight(run_by=run_by))
    turn.emit(FightStarted(run_by=run_by))


def spawn(
    turn: Turn,
    block: StatBlock,
    count: int,
    *,
    surprised: bool,
    hidden: bool = False,
    alias: str = "",
    squares: Sequence[Square | None] = (),
) -> list[Creature]:
    """Each is hidden and placed before it rolls Initiative, which the table may be told of."""
    names = free_names(turn, alias or block.name, count, bare=bool(alias))
    worn = creatures.disguised(block, alias) if alias else block
    monsters = []
    for name, wanted in zip(names, chain(squares, repeat(None)), strict=False):
        mind_the_time()
        monsters.append(monster := creatures.add(turn, name, worn))
        if alias:
            turn.put(monster.id, creatures.Disguise(block=block))
        if hidden:
            hide(turn, monster.id)
        scenes.seat(turn, monster.id)
        if wanted and (square := positions.free_square(turn, monster.id, wanted)):
            positions.put(turn, monster.id, square, "placed")
        enlist(turn, monster, surprised=surprised)
    return monsters


def free_names(turn: Turn, stem: str, count: int, *, bare: bool = False) -> list[str]:
    """Numbered from 1. With `bare`, one alone has no number if it needs none."""
    if bare and (fault := creatures.fault_in_name(stem)):
        raise Refused(fault)
    taken = {fold(creature.name) for creature in scenes.at_table(turn)}
    if bare and count == 1 and fold(stem) not in taken:
        return [stem]
    names = (f"{stem} {number}" for number in range(1, len(taken) + count + 1))
    return [name for name in names if fold(name) not in taken][:count]


def hide(turn: Turn, monster: str) -> None:
    """It is listed first, so that not even its hiding is told."""
    positions.list_as_hiding(turn, monster, True)
    effects.apply(turn, "hidden", Context(target=monster))


def set_initiative(turn: Turn, creature: str, initiative: int) -> None:
    fight = turn.get(Fight, turn.scene)
    order = (f._replace(initiative=initiative) if f.id == creature else f for f in fight.order)
    arrange(turn, fight, tuple(order))


def enlist(turn: Turn, creature: Creature, *, surprised: bool) -> None:
    fight = turn.get(Fight, turn.scene)
    if len(fight.order) >= MOST_FIGHTERS:
        raise Refused(
            f"A fight holds at most {MOST_FIGHTERS} creatures. Make room with /fight remove."
        )
    context = _INITIATIVE.within(Context(actor=creature.id))
    modifiers = stats.read(turn, creature.id, _INITIATIVE.stats(), context)
    cost = edition(turn.catalogue.ruleset).surprise if surprised else None
    behind = ["Surprised"] * (cost == "initiative")
    roll = checks.roll_d20(turn, creature.id, _INITIATIVE, modifiers, disadvantage=behind)
    grants = stats.profile(turn, creature.id).powers.values()
    legendary = any(grant.power.activation == "legendary" for grant in grants)
    serves = bool(creature.summoner) or creature.dominated
    joining = Fighter(creature.id, roll.total, creature.owner is None, legendary, serves)
    arrange(turn, fight, (*fight.order, joining))
    turns.join_round(turn, creature.id)
    turn.emit(
        FighterJoined(creature=creature, roll=roll, on_the_tick=bool(scenes.room_of(turn.scene)))
    )
    if cost == "turn":
        effects.apply(turn, "surprised", Context(target=creature.id))
    powers.announce_own(turn, "initiative", creature.id)


def enlist_behind(turn: Turn, creature: Creature) -> None:
    """A summon takes its summoner's count, after any that are already there."""
    fight = turn.get(Fight, turn.scene)
    order = list(fight.order)
    place = [fighter.id for fighter in order].index(creature.summoner)
    joining = order[place]._replace(id=creature.id, legendary=False, summoned=True)
    place += 1
    while place < len(order) and order[place]._replace(id=creature.id) == joining:
        place += 1
    order.insert(place, joining)
    turn.put(turn.scene, fight.but(order=tuple(order)))
    turns.join_round(turn, creature.id)


def change_sides(turn: Turn, creature: Creature) -> None:
    """While a monster is dominated, it counts as a summon of the party's does."""
    scene = turn.get(scenes.Seat, creature.id).scene
    fight = turn.get(Fight, scene)
    serves = creature.dominated
    order = (
        each._replace(monster=not serves, summoned=serves) if each.id == creature.id else each
        for each in fight.order
    )
    turn.put(scene, fight.but(order=tuple(order)))


def discharge(turn: Turn, creature: str) -> None:
    fight = turn.get(Fight, turn.scene)
    turn.put(turn.scene, fight.but(order=tuple(f for f in fight.order if f.id != creature)))
    turns.sides.stop_waiting(turn, creature)
    turns.leave_round(turn, creature)


def close_fight(turn: Turn, result: Literal["victory", "defeat", "called off"]) -> None:
    powers.close_prompt(turn)
    turn.emit(FightEnded(result=result, rounds=turn.get(Round, turn.scene).number))
    for fighter in turn.get(Fight, turn.scene).order:
        turns.leave_round(turn, fighter.id)
    for kind in (Fight, Round, turns.Side, Tempo):
        turn.put(turn.scene, kind.blank)


@system.hears
def free_a_seat(turn: Turn, event: scenes.Seated) -> None:
    """Nobody is ever asked to leave, so a channel where characters are made would only grow."""
    seated = turn.get(scenes.Scene, turn.scene).seated
    if len(seated) > MOST_SEATED and not scenes.room_of(turn.scene):
        others = (turn.get(Creature, each) for each in seated if each != event.creature)
        idle = (
            each.id for each in others if each.is_character and not turns.in_fight(turn, each.id)
        )
        if first := next(idle, None):
            scenes.unseat(turn, first)


@system.hears
def stay_in_the_fight(turn: Turn, event: Unseated) -> None:
    if turns.in_fight(turn, event.creature):
        name = turn.get(Creature, event.creature).name
        if scenes.room_of(event.scene):
            raise Refused(f"{name} is in a fight in the world. Finish it, or flee, in /explore.")
        where = "here" if event.scene == turn.scene else "in another channel"
        raise Refused(f"{name} is in a fight {where}. Finish it, or leave with /fight remove.")
