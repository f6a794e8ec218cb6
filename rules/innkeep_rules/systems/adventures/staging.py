"""Setting a scene's fight on its map, and clearing it away."""

from itertools import cycle

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import creatures, fights, positions, scenes, settings, traps
from innkeep_rules.systems.creatures import Creature

from . import rewards
from .answering import answering, require_a_question
from .casting import cast
from .schema import Battle
from .state import Quest, Tap, adventure_here, living, note, scene_here, step, system

SHORTEST_TURN = 300
"""Limit on adventures: the shortest deadline for a turn, with several players, in seconds.

With no GM to move them on, players who fight together get a deadline even at a live table.
"""


class DrawWeapons(Tap):
    pass


@system.handles
def draw_weapons(turn: Turn, intent: DrawWeapons) -> None:
    if turn.caller.gm:
        require_a_question(turn, intent)
    else:
        answering(turn, intent)
    if not (fight := scene_here(turn).fight):
        raise Refused("There is nobody to fight. /adventure status shows how things stand.")
    step(turn, fighting=True)
    quest, party = turn.get(Quest, turn.scene), living(turn)
    for creature in scenes.at_table(turn):
        if creature.is_character and creature.id not in quest.party:
            scenes.unseat(turn, creature.id)
    fights.open_fight(turn, "gm" if quest.held else "bot")
    if len(party) > 1 and not (quest.held or turn.get(settings.Tempo, turn.scene).turn_time):
        deadline = f"{max(quest.patience, SHORTEST_TURN)}s"
        fights.set_pacing(turn, fights.SetPacing(pacing=fights.Pacing(deadline=deadline)))
    _dress(turn, fight)
    for creature in party:
        fights.enlist(turn, creature, surprised=False)
    _bring_on(turn, fight, party)
    turn.queue(fights.Passing())


@system.hears
def stay_fresh(turn: Turn, _event: fights.RoundBegan) -> None:
    """A fight by post can outlast the time after which an adventure counts as abandoned."""
    if turn.get(Quest, turn.scene).fighting:
        note(turn, touched=turn.now)


def strike(turn: Turn) -> None:
    """An adventure starts only where there is no map or trigger, so all that are here go."""
    if fights.is_under_way(turn):
        fights.close_fight(turn, "called off")
    traps.lift_all(turn)
    for creature in scenes.at_table(turn):
        if creature.owner is None:
            creatures.remove(turn, creature)
    if positions.board(turn):
        positions.lay(turn, None)


def _dress(turn: Turn, fight: Battle) -> None:
    if board := adventure_here(turn).maps.get(fight.map or ""):
        start = board.region(fight.start)[0] if fight.start else board.start
        positions.lay(turn, board.but(start=start))
        positions.set_fog(turn, fight.fog)
    for trap in fight.triggers:
        traps.lay(turn, trap)


def _bring_on(turn: Turn, fight: Battle, party: list[Creature]) -> None:
    quest, board = turn.get(Quest, turn.scene), positions.board(turn)
    surprised = fight.surprise is not None and quest.allows(fight.surprise)
    beaten_before = not rewards.unpaid(turn, "fight")
    places = {
        foes: cycle(board.region(foes.squares) if board and foes.squares else [None])
        for foes in fight.foes
    }
    for part in cast(turn, fight, party):
        foes, block = part.foes, part.block.but(xp=0) if beaten_before else part.block
        if not quest.allows(foes.when):
            continue
        alias = foes.name if foes.most == 1 else ""  # Only an alias goes without a number.
        named = block if alias else block.but(name=foes.name or block.name)
        fights.spawn(turn, named, 1, surprised=surprised, alias=alias, squares=[next(places[foes])])
