"""SRD p185 and p187. A rest moves the story clock of those who take it."""

from collections.abc import Iterable
from typing import Literal, Self

from innkeep_rules.kernel import (
    Event,
    Frame,
    Record,
    Turn,
    Viewer,
)
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems import effects, pools, powers, stats, turns, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.systems.vitals import Health
from innkeep_rules.vocabulary import ops

from . import hit_dice
from .hit_dice import system

HOUR = 3600
LONG_REST = 8 * HOUR
RESUMED_WITHIN = 600
"""How soon counts as resuming a Long Rest at once. The fight that broke it takes time too."""

Kind = Literal["short", "long"]


class Sleep(Record):
    """Story times."""

    noun = "rest"

    woke: int | None = None
    rested_briefly: int | None = None
    """When its last Short Rest ended. Hit Dice can be spent until time moves on."""
    broken: tuple[int, int] | None = None
    """When a Long Rest was interrupted, and how many seconds it still needs."""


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


class Resting(Frame):
    creature: str
    kind: Kind | None
    delay: int = 0
    cut: int | None = None
    dice: int | None = None
    cures: list[str] = []
    still_needs: int | None = None
    regained: list[tuple[str, int]] = []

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
            powers.announce(turn, "rest", me, about)
        if kind == "long":
            return "rise"
        if kind:
            hit_dice.spend(turn, me, self.dice)
        report(turn, me, kind, regained=self.regained, still_needs=self.still_needs)
        return None

    def rise(self, turn: Turn) -> None:
        """After what a Long Rest sets off, which may have raised the Hit Point maximum."""
        me = self.creature
        if vitals.is_dead(turn, me):
            return
        vitals.restore(turn, me)
        if edition(turn.catalogue.ruleset).hit_dice_regained == "half":
            self.regained += hit_dice.regain_half(turn, me)
        report(turn, me, "long", regained=self.regained)


@system.plugs(powers.OPS, ops.Rest)
def rest_at_once(turn: Turn, op: ops.Rest, context: Context) -> None:
    turn.queue(Resting(stage="wake", creature=context.target, kind=op.rest, dice=0))


def report(
    turn: Turn,
    me: str,
    kind: Kind | None,
    regained: Iterable[tuple[str, int]] = (),
    still_needs: int | None = None,
) -> None:
    die = hit_dice.next_die(turn, me) if kind == "short" else None
    who, health = turn.get(Creature, me), vitals.health(turn, me)
    turn.emit(
        Rested(
            creature=who,
            kind=kind,
            health=health,
            hit_die=die,
            regained=tuple(regained),
            still_needs=still_needs,
        )
    )
