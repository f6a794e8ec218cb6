"""A saved encounter's budget, and the copy of a table that trials are played on."""

from collections.abc import Iterable
from typing import NamedTuple

from innkeep_rules.kernel import GM_DESK, SERVER, Intent, Missing, Refused, Row, Turn
from innkeep_rules.systems import fights, scenes
from innkeep_rules.systems.creatures import Creature

from .state import Encounter, Preparation, summary_of, system


class Setup(NamedTuple):
    """Plain values, which can be sent to another process."""

    scene: str
    encounter: str
    """The key of a saved one, or nothing for the fight that is on."""
    party: list[str]
    rows: list[Row]
    sequence: int
    time: int
    wall: int


class RateEncounter(Intent):
    policy = GM_DESK

    name: str


class SetUpTrials(Intent):
    policy = GM_DESK

    encounter: str = ""


class TrialsSetUp(Preparation):
    setup: Setup
    party: tuple[str, ...]
    """By name."""


@system.handles
def rate_encounter(turn: Turn, intent: RateEncounter) -> None:
    troops = turn.get(Encounter, summary_of(turn, intent.name).key).troops
    monsters = (troop.block for troop in troops for _ in troop.squares)
    turn.emit(fights.rated(turn, fights.party_here(turn), monsters))


@system.handles
def set_up_trials(turn: Turn, intent: SetUpTrials) -> None:
    saved = summary_of(turn, intent.encounter).key if intent.encounter else ""
    keys = filter(None, (SERVER, turn.scene, saved, *turn.get(scenes.Scene, turn.scene).seated))
    rows = [row for key in keys for row in _rows_of(turn, key)]
    party = fights.party_here(turn) if saved else fights.party_in_the_fight(turn)
    troops = turn.get(Encounter, saved).troops if saved else ()
    others = sum(len(troop.squares) for troop in troops) or sum(
        each.id not in party for each in turn.get(fights.Fight, turn.scene).order
    )
    if len(party) + others > fights.MOST_FIGHTERS:
        raise Refused(
            f"With this party, that is over the {fights.MOST_FIGHTERS} that a fight holds."
            " Rate one with fewer monsters."
        )
    setup = Setup(turn.scene, saved, party, rows, turn.state.sequence, turn.present, turn.wall)
    turn.emit(
        TrialsSetUp(setup=setup, party=tuple(turn.get(Creature, each).name for each in party))
    )


def _rows_of(turn: Turn, key: str) -> Iterable[Row]:
    if key not in turn.state.rows:
        raise Missing(key)
    return turn.state.rows[key].values()
