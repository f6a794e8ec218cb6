from collections.abc import Callable
from typing import Literal, NamedTuple

from innkeep_rules.kernel import Event, Record, Refused, Signal, Socket, System, Turn, steady
from innkeep_rules.systems import scenes, vitals
from innkeep_rules.systems.checks import D20Roll
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.settings import Tempo
from innkeep_rules.systems.turns import Round

system = System(__package__)

Runner = Literal["gm", "bot"]


class Fighter(NamedTuple):
    id: str
    initiative: int
    monster: bool
    legendary: bool
    summoned: bool = False


class Fight(Record):
    noun = "fight"

    run_by: Runner | None = None
    """Who plays the monsters. None where there is no fight."""
    order: tuple[Fighter, ...] = ()
    sides: bool = False
    """Whether each side takes its turns together."""
    gm: int | None = None
    """The GM who started it or last took it over."""
    delegated: tuple[str, ...] = ()
    """Monsters that the GM has left to the bot for the rest of this round."""


class FightStarted(Event):
    run_by: Runner


class FightHandedOver(Event):
    run_by: Runner


class FighterJoined(Event):
    creature: Creature
    roll: D20Roll
    on_the_tick: bool = False
    """In the world, where the party acts first whatever is rolled."""


class FighterLeft(Event):
    creature: Creature


class RoundBegan(Event):
    number: int


class TurnSkipped(Event):
    creature: Creature
    why: str


class BotPaused(Event):
    """It has played as many turns in a row as it may."""

    turns: int
    needs_a_gm: bool
    """Whether this turn is that of a monster in a GM's hands."""


class TurnDelegated(Signal):
    """The bot is to play this creature's turn."""

    creature: str


STAND_INS = Socket[str, Callable[[Turn, Creature], bool]]()
"""What may play a character's turn as it comes round, and says whether it has."""


class PacingSet(Event):
    tempo: Tempo
    sides: bool


class FightEnded(Event):
    result: Literal["victory", "defeat", "called off", "over"]
    """It is only over where the rules know nothing of winning."""
    rounds: int


class Lineup(NamedTuple):
    """A fight's order, indexed."""

    places: dict[str, int]
    party: list[str]
    monsters: list[str]


@steady
def lineup(turn: Turn, scene: str) -> Lineup:
    order = turn.get(Fight, scene).order
    return Lineup(
        places={fighter.id: place for place, fighter in enumerate(order)},
        party=[fighter.id for fighter in order if not fighter.monster],
        monsters=[fighter.id for fighter in order if fighter.monster],
    )


def standing(turn: Turn, *, monsters: bool) -> list[str]:
    """One side's fighters who are still on their feet, in turn order."""
    both = lineup(turn, turn.scene)
    side = both.monsters if monsters else both.party
    return [each for each in side if not vitals.is_out(turn, each)]


def is_under_way(turn: Turn) -> bool:
    return bool(turn.get(Fight, turn.scene).run_by)


def fight_here(turn: Turn) -> Fight:
    fight = turn.get(Fight, turn.scene)
    if not fight.run_by:
        raise Refused("There is no fight here. Start one with /fight start.")
    return fight


def require_a_say(turn: Turn, what: str) -> None:
    """A GM's fight is the GM's. The bot's is anyone's until it begins, then its fighters'."""
    fight = turn.get(Fight, turn.scene)
    if turn.caller.gm:
        return
    if fight.run_by == "gm":
        raise Refused(f"A GM is running this fight, so only a GM can {what}. Ask them.")
    party = [turn.get(Creature, fighter.id) for fighter in fight.order if not fighter.monster]
    begun = party and turn.get(Round, turn.scene).number
    if begun and not any(scenes.plays(turn, creature) for creature in party):
        raise Refused(f"Only those in the fight can {what}. Join with /fight join.")


def foes_of(turn: Turn, creature: str) -> list[str]:
    return standing(turn, monsters=turn.get(Creature, creature).owner is not None)
