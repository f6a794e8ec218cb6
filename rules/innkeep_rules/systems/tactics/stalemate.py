"""Ending a fight of the bot's in which neither side can get at the other."""

from itertools import product

from innkeep_rules.grid import Space, Walls, ways
from innkeep_rules.kernel import Event, Turn, only_with
from innkeep_rules.systems import fights, positions, turns

from .thinking import system

EVERY = 10
"""Rounds between looks, which gives a lock or a wall that lasts a minute time to give way."""
MOST_SQUARES = 1000
"""A party with more room than this is left to look for itself."""


class Stalemate(Event):
    pass


@system.after
@only_with(positions.Battlefield)
def call_off_a_stalemate(turn: Turn) -> None:
    number, before = (each.get(turns.Round, turn.scene).number for each in (turn, turn.state))
    due = number // EVERY > before // EVERY and turn.policy.undoable
    if due and turn.get(fights.Fight, turn.scene).run_by == "bot" and _are_sealed_apart(turn):
        turn.emit(Stalemate())
        fights.close_fight(turn, "called off")


def _are_sealed_apart(turn: Turn) -> bool:
    party, monsters = (fights.standing(turn, monsters=side) for side in (False, True))
    placed = positions.spaces(turn)
    if not (party and monsters and all(each in placed for each in (*party, *monsters))):
        return False
    if any(positions.cover_between(turn, *pair) != "total" for pair in product(party, monsters)):
        return False
    board = positions.board_here(turn)  # A lock can be picked, and a secret door found.
    walls = Walls(board.but(doors=tuple(door._replace(open=True) for door in board.doors)))
    outlook = positions.outlook_of(turn, monsters[0])._replace(walls=walls)
    foes, searched = [placed[each] for each in monsters], set[Space]()
    for member in (each for each in party if placed[each] not in searched):
        footing = positions.Footing(turn, member, outlook)
        for way in ways(footing.exits, placed[member], footing.cost):
            searched.add(way.end)
            beside = (foe for foe in foes if way.end.feet_to(foe) <= positions.NEAR)
            if len(searched) > MOST_SQUARES or any(not walls.hides(way.end, f) for f in beside):
                return False
    return True
