"""One trigger at work: its condition, its reactions, and the trigger that follows it."""

from dataclasses import dataclass, replace

from innkeep_rules.kernel import Signal, Turn
from innkeep_rules.systems import stats, turns
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Trigger, ops
from innkeep_rules.vocabulary.triggers import MOST_DEPTH

from .readiness import Mount, is_ready, spend
from .running import Interruptible, run

_MET = (ops.Amend(amend="succeed"),)


@dataclass
class RanTooDeep(Signal):
    """Triggers were stopped from setting each other off any further."""

    names: list[str]


@dataclass(kw_only=True)
class Firing(Interruptible):
    trigger: Trigger
    mount: Mount
    needs_origin: bool = False
    """Whether it lapses if its effect has ended by the time that it would start."""
    place: int = 0
    """In its chain."""
    met: bool = False
    looping: tuple[str, ...] = ()
    """On the outermost of a cascade: the triggers that ran too deep, which fire no more in it."""

    def start(self, turn: Turn) -> str | None:
        context = self.context
        tags = stats.profile(turn, context.actor).tags
        lapsed = self.needs_origin and context.origin.instance not in tags
        if lapsed or not is_ready(turn, self.mount, self.trigger) or self._is_too_deep(turn):
            return None
        if test := self.trigger.test:
            self.check(turn, test)
            return "react"
        self.met = True
        return self.react(turn)

    def check(self, turn: Turn, test: ops.Check) -> None:
        """The check reports back by amending this frame."""
        asked = test.but(fail=test.fail and _MET, success=test.success and _MET)
        run(turn, (asked,), self.context.but(answering=len(turn.stack) - 1))

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        self.met = True

    def react(self, turn: Turn) -> str | None:
        if not self.met:
            return None
        spend(turn, self.mount, self.trigger)
        self.carry_out(turn)
        return "follow" if self.trigger.next else None

    def carry_out(self, turn: Turn) -> None:
        run(turn, self.trigger.reactions, self.context)

    def follow(self, turn: Turn) -> None:
        assert self.trigger.next
        link = replace(self, stage="start", needs_origin=False, met=False, place=self.place + 1)
        link.trigger = self.trigger.next
        link.set_off(turn, self.context, f"chain {link.place}")

    def set_off(self, turn: Turn, seen: Context, moment: str) -> None:
        """Queue it, if its `when` holds of what was seen."""
        trigger = self.trigger
        if not stats.holds(turn, trigger.when, seen.actor, seen):
            return
        if trigger.once_per_turn:
            once = f"once {seen.actor} {self.mount.name} {moment}"
            if turns.marked(turn, once):
                return
            turns.mark(turn, once)
        if trigger.label:
            self.context = self.context.but(name=trigger.label)
        turn.queue(self)

    def _is_too_deep(self, turn: Turn) -> bool:
        causes = [each for each in turn.stack if isinstance(each, Firing) and each.stage != "start"]
        if not causes:
            return False
        first = causes[0]
        if len(causes) < MOST_DEPTH:
            return self.mount.prefix in first.looping
        if not first.looping:
            turn.notify(RanTooDeep(names=list(dict.fromkeys(c.context.name for c in causes))))
        first.looping = tuple(dict.fromkeys((*first.looping, *(c.mount.prefix for c in causes))))
        return True
