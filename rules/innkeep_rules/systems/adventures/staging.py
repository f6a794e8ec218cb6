"""Setting a scene's fight on its map, and clearing it away."""

from collections import Counter
from itertools import count

from innkeep_rules.grid import Board
from innkeep_rules.kernel import Turn, fold
from innkeep_rules.systems import creatures, fights, positions, scenes, settings, traps
from innkeep_rules.systems.creatures import Creature

from . import rewards
from .casting import Part, cast
from .schema import Battle
from .state import Quest, adventure_here, living, step

SHORTEST_TURN = 300
"""With no GM to move them on, players who fight together get a deadline even at a live table."""


def stage(turn: Turn, fight: Battle) -> None:
    step(turn, fighting=True)
    quest, party = turn.get(Quest, turn.scene), living(turn)
    for creature in scenes.at_table(turn):
        if creature.is_character and creature.id not in quest.party:
            scenes.unseat(turn, creature.id)
    fights.open_fight(turn, "gm" if quest.held else "bot")
    if party[1:] and not (quest.held or turn.get(settings.Tempo, turn.scene).turn_time):
        deadline = f"{max(quest.patience, SHORTEST_TURN)}s"
        fights.set_pacing(turn, fights.SetPacing(pacing=fights.Pacing(deadline=deadline)))
    if board := adventure_here(turn).maps.get(fight.map or ""):
        start = board.region(fight.start)[0] if fight.start else board.start
        positions.lay(turn, board.but(start=start))
        positions.set_fog(turn, fight.fog)
    for trap in fight.triggers:
        traps.lay(turn, trap)
    parts = [part for part in cast(turn, fight, party) if quest.allows(part.foes.when)]
    if not rewards.unpaid(turn, "fight"):
        parts = [Part(part.foes, [part.block.but(xp=0)]) for part in parts]
    foes = _bring_on(turn, parts, board)
    for creature in party:
        fights.enlist(turn, creature, surprised=False)
    for creature in foes:
        fights.enlist(
            turn, creature, surprised=bool(fight.surprise) and quest.allows(fight.surprise)
        )
    turn.queue(fights.Passing())


def strike(turn: Turn) -> None:
    """An adventure starts only where there is no map or trigger, so all that are here go."""
    if turn.get(fights.Fight, turn.scene).run_by:
        fights.close_fight(turn, "called off")
    traps.lift_all(turn)
    for creature in scenes.at_table(turn):
        if creature.owner is None:
            creatures.remove(turn, creature)
    if positions.board(turn):
        positions.lay(turn, None)


def _bring_on(turn: Turn, parts: list[Part], board: Board | None) -> list[Creature]:
    placed: Counter[str] = Counter()
    foes = []
    for part in parts:
        name = _free_name(turn, part.foes.name or part.block.name, lone=part.foes.most == 1)
        foes.append(foe := creatures.add(turn, name, part.block))
        scenes.seat(turn, foe.id)
        if board and part.foes.squares:
            squares = board.region(part.foes.squares)
            wanted = squares[placed[part.foes.squares] % len(squares)]
            placed[part.foes.squares] += 1
            if square := positions.free_square(turn, foe.id, wanted):
                positions.put(turn, foe.id, square, "placed")
    return foes


def _free_name(turn: Turn, stem: str, *, lone: bool) -> str:
    taken = {fold(creature.name) for creature in scenes.at_table(turn)}
    names = (stem if lone and number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)
