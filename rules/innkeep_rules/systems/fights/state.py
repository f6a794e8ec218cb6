from dataclasses import dataclass
from typing import Literal, NamedTuple

from innkeep_rules.kernel import Event, Record, Refused, Signal, System, Turn
from innkeep_rules.systems import vitals
from innkeep_rules.systems.checks import D20Roll
from innkeep_rules.systems.creatures import Creature

system = System(__package__)


class Fighter(NamedTuple):
    id: str
    initiative: int
    monster: bool
    legendary: bool
    summoned: bool = False


class Fight(Record):
    noun = "fight"

    run_by: Literal["gm", "bot"] | None = None
    """Who plays the monsters. None where there is no fight."""
    order: tuple[Fighter, ...] = ()


class FightStarted(Event):
    run_by: Literal["gm", "bot"]


class FightHandedOver(Event):
    run_by: Literal["gm", "bot"]


class FighterJoined(Event):
    creature: Creature
    roll: D20Roll


class FighterLeft(Event):
    creature: Creature


class RoundBegan(Event):
    number: int


class TurnSkipped(Event):
    creature: Creature
    why: str


@dataclass
class TurnDelegated(Signal):
    """The bot is to play this creature's turn."""

    creature: str


class FightEnded(Event):
    result: Literal["victory", "defeat", "called off"]
    rounds: int


def standing(turn: Turn, *, monsters: bool) -> list[str]:
    """One side's fighters who are still on their feet, in turn order."""
    order = turn.get(Fight, turn.scene).order
    return [f.id for f in order if f.monster == monsters and not vitals.is_out(turn, f.id)]


def is_under_way(turn: Turn) -> bool:
    return bool(turn.get(Fight, turn.scene).run_by)


def fight_here(turn: Turn) -> Fight:
    fight = turn.get(Fight, turn.scene)
    if not fight.run_by:
        raise Refused("There is no fight here. Start one with /fight start.")
    return fight


def foes_of(turn: Turn, creature: str) -> list[str]:
    return standing(turn, monsters=turn.get(Creature, creature).owner is not None)
