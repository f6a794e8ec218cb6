"""SRD p185 and p187. A rest moves the story clock of those who take it."""

from dataclasses import dataclass, field
from typing import Literal, Self

from pydantic import Field

from innkeep_rules.kernel import (
    GM_COMMAND,
    Event,
    Frame,
    Intent,
    Record,
    Refused,
    Turn,
    Viewer,
    choose,
)
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import effects, pools, powers, scenes, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.vitals import Health
from innkeep_rules.vocabulary import ops, read_seconds

from . import hit_dice
from .hit_dice import system

HOUR = 3600
LONG_REST = 8 * HOUR
BETWEEN_LONG_RESTS = 16 * HOUR
RESUMED_WITHIN = 600
"""How soon counts as resuming a Long Rest at once. The fight that broke it takes time too."""
LONGEST_SWOON = 4 * HOUR + 60

Kind = Literal["short", "long"]


class Sleep(Record):
    """Story times."""

    noun = "rest"

    woke: int | None = None
    rested_briefly: int | None = None
    """When its last Short Rest ended. Hit Dice can be spent until time moves on."""
    broken: tuple[int, int] | None = None
    """When a Long Rest was interrupted, and how many seconds it still needs."""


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


class Rested(Event):
    creature: Creature
    kind: Kind | None
    """None if it was interrupted too soon to do any good."""
    health: Health
    regained: tuple[tuple[str, int], ...] = ()
    still_needs: int | None = None
    hit_die: int | None = None
    """One that it could still spend."""

    def shown_to(self, viewer: Viewer) -> Self:
        if self.creature.open_to(viewer):
            return self
        return self.but(health=self.health.in_a_word(), regained=())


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
        raise Refused("Only a GM can choose what a rest cures.")
    cures = [choose(name, effects.offered_effects(turn), "effect") for name in intent.ends]
    _refuse_fighters(turn, resters)
    if any(vitals.is_dead(turn, rester.id) for rester in resters):
        raise Refused("The dead cannot rest.")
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


@dataclass(kw_only=True)
class Resting(Frame):
    creature: str
    kind: Kind | None
    delay: int = 0
    cut: int | None = None
    dice: int | None = None
    cures: list[str] = field(default_factory=list)
    still_needs: int | None = None
    regained: list[tuple[str, int]] = field(default_factory=list)

    def start(self, turn: Turn) -> str:
        if self.delay:
            turns.pass_time(turn, self.creature, self.delay)
        return "sleep"

    def sleep(self, turn: Turn) -> str | None:
        me = self.creature
        if vitals.is_dead(turn, me):
            return None
        broken = turn.get(Sleep, me).broken
        resumed = LONG_REST
        if broken and turns.story_time(turn, me) - broken[0] <= RESUMED_WITHIN:
            resumed = broken[1]
        needs = resumed if self.kind == "long" else HOUR
        seconds = needs if self.cut is None else min(needs, self.cut)
        if seconds < needs:
            resumes = self.kind == "long" and edition(turn.catalogue.ruleset).long_rests_resume
            self.still_needs = needs - seconds + HOUR if resumes else None
            self.kind = "short" if seconds >= HOUR else None
        turns.pass_time(turn, me, seconds)
        return "wake"

    def wake(self, turn: Turn) -> str | None:
        me, kind, now = self.creature, self.kind, turns.story_time(turn, self.creature)
        if vitals.is_dead(turn, me):
            return None
        about = Context(actor=me, tags=frozenset([kind] if kind else ()), name="Rest")
        if kind and (curse := stats.is_blocked(turn, me, "rests", about)):
            turn.emit(powers.Narrated(text=f"{curse} spoils {turn.get(Creature, me).name}'s rest."))
            return None
        broken = (now, self.still_needs) if self.still_needs else None
        woke = now if kind == "long" else turn.get(Sleep, me).woke
        turn.put(
            me, Sleep(woke=woke, rested_briefly=now if kind == "short" else None, broken=broken)
        )
        if kind:
            effects.end_with_rest(turn, me, kind)
            for cure in self.cures:
                effects.remove(turn, me, cure)
            self.regained = pools.recover(turn, me, kind)
            powers.announce(turn, "rest", [me], about)
        if kind == "long":
            return "rise"
        if kind:
            hit_dice.spend(turn, me, self.dice)
        _report(turn, me, kind, regained=self.regained, still_needs=self.still_needs)
        return None

    def rise(self, turn: Turn) -> None:
        """After what a Long Rest sets off, which may have raised the Hit Point maximum."""
        me = self.creature
        if vitals.is_dead(turn, me):
            return
        vitals.restore(turn, me)
        if edition(turn.catalogue.ruleset).hit_dice_regained == "half":
            self.regained += hit_dice.regain_half(turn, me)
        _report(turn, me, "long", regained=self.regained)


@system.plugs(powers.OPS, ops.Rest)
def rest_at_once(turn: Turn, op: ops.Rest, context: Context) -> None:
    turn.queue(Resting(stage="wake", creature=context.target, kind=op.rest, dice=0))


@system.handles
def spend_hit_die(turn: Turn, intent: SpendHitDie) -> None:
    me = turns.claim(turn, intent)
    just_rested = turn.get(Sleep, me.id).rested_briefly == turns.story_time(turn, me.id)
    if not just_rested or turns.in_fight(turn, me.id) or vitals.is_out(turn, me.id):
        raise Refused("Hit Dice are spent at the end of a Short Rest. Take one with /rest.")
    if not hit_dice.next_die(turn, me.id):
        raise Refused(f"{me.name} is unhurt or has no Hit Dice left.")
    hit_dice.spend(turn, me.id, 1)
    _report(turn, me.id, "short")


@system.handles
def pass_time(turn: Turn, intent: PassTime) -> None:
    seconds, travellers = read_seconds(intent.duration), scenes.gm_targets(turn, intent.targets)
    _refuse_fighters(turn, travellers)
    turn.emit(TimeSpent(seconds=seconds))
    for traveller in travellers:
        turns.pass_time(turn, traveller.id, seconds)


def _report(turn: Turn, me: str, kind: Kind | None, **more: object) -> None:
    die = hit_dice.next_die(turn, me) if kind == "short" else None
    who, health = turn.get(Creature, me), vitals.health(turn, me)
    turn.emit(Rested(creature=who, kind=kind, health=health, hit_die=die, **more))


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
