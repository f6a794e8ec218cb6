"""Checking that everything an adventure names exists."""

from collections.abc import Collection, Iterator

from innkeep_rules.grid import Board, Terrain, name_of
from innkeep_rules.kernel import Catalogue, Refused
from innkeep_rules.systems import creatures, traps
from innkeep_rules.vocabulary import Op, clauses, ops, parts_of, unknown

from .plotting import plot_faults
from .schema import Adventure, Battle, Conditional, Passage, Scene

_NO_FOOTING = (Terrain.SOLID, Terrain.HIGH, Terrain.GAP)
_FOR_FIGHTS = (ops.Attack, ops.Spawn, ops.Move, ops.Reveal)


def faults_of(adventure: Adventure, catalogue: Catalogue) -> Iterator[str]:
    scenes = adventure.scenes
    flags = {*scenes, *(flag for s in scenes.values() for p in s.passages for flag in p.sets)}
    loose = list(unknown("defeat", "scene", [adventure.defeat], scenes))
    for key, scene in scenes.items():
        for field, to in adventure.exits(scene):
            loose += unknown(f"scenes.{key}.{field}", "scene", [to], scenes)
        faults = (*_of_flags(scene, flags), *_of_scene(scene, adventure, catalogue))
        yield from (f"scenes.{key}.{fault}" for fault in faults)
    yield from loose or plot_faults(adventure)


def _of_flags(scene: Scene, flags: Collection[str]) -> Iterator[str]:
    fight = scene.fight
    asking: list[Conditional] = [*scene.passages, *scene.choices.values(), *scene.next]
    asking += fight.foes if fight else ()
    for condition in filter(None, (*(each.when for each in asking), fight and fight.surprise)):
        for atom in (atom for atoms in clauses(condition) for atom in atoms):
            word = atom.text if atom.about in ("situation", "comparison") else ".".join(atom[1:])
            yield from unknown("when", "flag or scene", [word], flags)


def _of_scene(scene: Scene, adventure: Adventure, catalogue: Catalogue) -> Iterator[str]:
    for passage in scene.passages:
        yield from _of_passage(passage, catalogue)
    if trial := scene.trial:
        if trial.when or trial.to != "target" or trial.roller != "actor":
            yield "trial: it takes no when, to or roller"
        yield from (f"trial.{fault}" for fault in _of_ops((trial,), catalogue))
    if scene.fight:
        yield from (f"fight.{fault}" for fault in _of_fight(scene.fight, adventure, catalogue))


def _of_passage(passage: Passage, catalogue: Catalogue) -> Iterator[str]:
    yield from _of_ops(passage.ops, catalogue)
    if reward := passage.reward:
        items = (*reward.gifts, *reward.loot)
        yield from unknown("reward", "item", items, catalogue.entries["items"])


def _of_ops(steps: tuple[Op, ...], catalogue: Catalogue) -> Iterator[str]:
    """Like a trap's, they have no creature behind them to supply a DC."""
    if any(isinstance(part, _FOR_FIGHTS) for part in parts_of(steps)):
        yield "ops: attack, spawn, move and reveal belong in a fight's triggers"
    elif steps:
        yield from traps.faults_of(traps.Trap.model_construct(on=("enter",), ops=steps), catalogue)


def _of_fight(fight: Battle, adventure: Adventure, catalogue: Catalogue) -> Iterator[str]:
    for foes in fight.foes:
        yield from unknown("foes", "monster", foes.monster, catalogue.entries["monsters"])
        if fault := foes.name and creatures.fault_in_name(foes.name):
            yield f"foes.name: {fault}"
    if fight.foes[0].when:
        yield "foes: the first always comes, so it takes no when"
    yield from unknown("map", "map", filter(None, [fight.map]), adventure.maps)
    board = adventure.maps.get(fight.map or "")
    yield from _of_squares("start", fight.start, board, stood_on=True)
    for foes in fight.foes:
        yield from _of_squares("foes.squares", foes.squares, board, stood_on=True)
    for trap in fight.triggers:
        yield from (f"triggers.{fault}" for fault in traps.faults_of(trap, catalogue))
        for field, squares in (("squares", trap.squares), *traps.squares_named(trap)):
            yield from _of_squares(f"triggers.{field}", squares, board)


def _of_squares(
    field: str, typed: str, board: Board | None, *, stood_on: bool = False
) -> Iterator[str]:
    if not typed:
        return
    if not board:
        yield f"{field}: squares need a map"
        return
    try:
        squares = board.region(typed)
    except Refused as refusal:
        yield f"{field}: {refusal}"
        return
    if len(squares) > traps.MOST_SQUARES:
        yield f"{field}: that is more than {traps.MOST_SQUARES} squares"
    elif stood_on and (blocked := [s for s in squares if board.terrain(s) in _NO_FOOTING]):
        yield f"{field}: nobody can stand on {name_of(blocked[0])}"
