"""Bringing a saved encounter to the table."""

from innkeep_rules.kernel import Intent, Policy, Refused, Turn
from innkeep_rules.systems import atlas, fights, maps, positions, settings, turns

from .state import Encounter, Preparation, summary_of, system


class LoadEncounter(Intent):
    policy = Policy(gm_only=True, while_paused=True)

    name: str
    with_map: bool = True


class EncounterLoaded(Preparation):
    name: str


@system.handles
def load_encounter(turn: Turn, intent: LoadEncounter) -> None:
    summary = summary_of(turn, intent.name)
    encounter = turn.get(Encounter, summary.key)
    turn.emit(EncounterLoaded(name=summary.name))
    stage(turn, encounter if intent.with_map else encounter.but(board=None))
    if positions.board(turn):
        maps.show(turn)


def stage(turn: Turn, encounter: Encounter) -> None:
    """Its monsters join the fight here, or start one."""
    if not fights.is_under_way(turn):
        fights.open_fight(turn, "gm")
    board = encounter.board if settings.is_on(turn, atlas.system) else None
    if board and board != positions.board(turn):
        if turn.get(turns.Round, turn.scene).number:
            raise Refused(
                "That encounter has a map of its own, and a fight is under way."
                " Use map:False to bring in only its monsters."
            )
        turn.emit(atlas.MapLaid(name=board.name, width=board.width, height=board.height))
        positions.lay(turn, board)
        positions.set_fog(turn, encounter.fog)
    for troop in encounter.troops:
        fights.spawn(
            turn,
            troop.block,
            len(troop.squares),
            surprised=False,
            hidden=troop.hidden,
            alias=troop.alias,
            squares=troop.squares if board else (),
        )
