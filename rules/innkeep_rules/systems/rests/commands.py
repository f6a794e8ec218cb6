"""/rest, /gm rest and /gm time, and the button that spends a Hit Die."""

from pydantic import Field

from innkeep_rules.kernel import (
    GM_COMMAND,
    Event,
    Intent,
    Refused,
    Turn,
    choose,
)
from innkeep_rules.systems import effects, scenes, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import read_seconds

from . import hit_dice
from .hit_dice import system
from .resting import HOUR, Kind, Resting, Sleep, report

BETWEEN_LONG_RESTS = 16 * HOUR
LONGEST_SWOON = 4 * HOUR + 60


class Rest(turns.Acting):
    kind: Kind
    targets: tuple[str, ...] = ()
    hit_dice: int | None = Field(default=None, ge=0)
    wait: bool = False
    """Let as much time pass first as the rest needs in order to be allowed."""
    interrupted_after: str = ""
    ends: tuple[str, ...] = ()
    """Effects that the GM lets the rest cure."""


class GrantRest(Rest):
    policy = GM_COMMAND


class SpendHitDie(turns.Acting):
    pass


class PassTime(Intent):
    policy = GM_COMMAND

    duration: str
    targets: tuple[str, ...] = ("party",)


class TimeSpent(Event):
    seconds: int


@system.handles
def rest(turn: Turn, intent: Rest) -> None:
    if intent.targets and turn.caller.gm:
        resters = scenes.gm_targets(turn, intent.targets)
    else:
        me = turns.claim(turn, intent)
        resters = scenes.targets(turn, ["party"]) if intent.targets else [me]
    if intent.ends and not turn.caller.gm:
        raise Refused("Only a GM can choose what a rest cures. Ask one for /gm rest.")
    cures = [choose(name, effects.offered_effects(turn), "effect") for name in intent.ends]
    _refuse_fighters(turn, resters)
    if any(vitals.is_dead(turn, rester.id) for rester in resters):
        raise Refused("The dead cannot rest. Name only the living.")
    delay = max(_delay(turn, rester, intent) for rester in resters)
    if delay:
        turn.emit(TimeSpent(seconds=delay))
    cut = read_seconds(intent.interrupted_after) if intent.interrupted_after else None
    for rester in resters:
        # Nobody's Hit Dice are spent by another player. Their card offers a button.
        own = turn.caller.gm or rester.owner == turn.caller.user
        dice = intent.hit_dice if own else 0
        turn.queue(
            Resting(
                creature=rester.id, kind=intent.kind, delay=delay, cut=cut, dice=dice, cures=cures
            )
        )


@system.handles
def grant_rest(turn: Turn, intent: GrantRest) -> None:
    rest(turn, intent)


@system.handles
def spend_hit_die(turn: Turn, intent: SpendHitDie) -> None:
    me = turns.claim(turn, intent)
    just_rested = turn.get(Sleep, me.id).rested_briefly == turns.story_time(turn, me.id)
    if not just_rested or turns.in_fight(turn, me.id) or vitals.is_out(turn, me.id):
        raise Refused("Hit Dice are spent at the end of a Short Rest. Take one with /rest.")
    if not hit_dice.next_die(turn, me.id):
        raise Refused(f"{me.name} is unhurt or has no Hit Dice left. /sheet shows both.")
    hit_dice.spend(turn, me.id, 1)
    report(turn, me.id, "short")


@system.handles
def pass_time(turn: Turn, intent: PassTime) -> None:
    seconds, travellers = read_seconds(intent.duration), scenes.gm_targets(turn, intent.targets)
    _refuse_fighters(turn, travellers)
    turn.emit(TimeSpent(seconds=seconds))
    for traveller in travellers:
        turns.pass_time(turn, traveller.id, seconds)


def _refuse_fighters(turn: Turn, creatures: list[Creature]) -> None:
    for creature in creatures:
        if turns.in_fight(turn, creature.id):
            raise Refused(
                f"{creature.name} is in a fight, where only turns move time. End it first."
            )


def _delay(turn: Turn, rester: Creature, intent: Rest) -> int:
    """How long it must wait before it may rest. Refuses unless it was told to wait."""
    woke, delay, rule = turn.get(Sleep, rester.id).woke, 0, None
    if intent.kind == "long" and woke is not None:
        delay = max(0, woke + BETWEEN_LONG_RESTS - turns.story_time(turn, rester.id))
        rule = f"{rester.name} can begin another Long Rest in {delay / HOUR:.3g} hours."
    if not turn.get(vitals.Vitals, rester.id).hp:
        delay, rule = max(delay, LONGEST_SWOON), f"{rester.name} needs at least 1 HP to rest."
    if delay and not intent.wait:
        turns.limit(turn, f"{rule} Add wait:True to let the time pass.")
        return 0
    return delay
