"""One trigger at work: its condition, its reactions, and the trigger that follows it."""

from msgspec.structs import replace

from innkeep_rules.kernel import Signal, Turn
from innkeep_rules.systems import stats, turns
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Trigger, ops
from innkeep_rules.vocabulary.triggers import MOST_DEPTH

from .readiness import Mount, is_ready, spend
from .running import Interruptible, run

_MET = (ops.Amend(amend="succeed"),)


class RanTooDeep(Signal):
    """Triggers were stopped from setting each other off any further."""

    names: list[str]


class Firing(Interruptible):
    trigger: Trigger
    mount: Mount
    needs_origin: bool = False
    """Whether it lapses if its effect has ended by the time that it would start."""
    place: int = 0
    """In its chain."""
    met: bool = False
    depth: int = 0
    """Once it has started: how many triggers have set each other off, down to this one."""
    outermost: int = 0
    """The place on the stack of the first of those."""
    stopped: tuple[str, ...] = ()
    """On that one: the kin that ran too deep. Others, such as a concentration save, still fire."""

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
        link = replace(self, trigger=self.trigger.next, place=self.place + 1, stage="start")
        link.needs_origin, link.met, link.depth = False, False, 0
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

    @property
    def kin(self) -> str:
        """What is stopped along with it, when it runs too deep."""
        return self.mount.prefix

    def _is_too_deep(self, turn: Turn) -> bool:
        causes = _under_way(turn)
        if not causes:
            self.depth, self.outermost = 1, len(turn.stack) - 1
            return False
        cause = causes[-1]
        first = turn.stack[cause.outermost]
        assert isinstance(first, Firing)
        if self.kin in first.stopped:
            return True
        if cause.depth < MOST_DEPTH:
            self.depth, self.outermost = cause.depth + 1, cause.outermost
            return False
        first.cut_short(turn)
        return True

    def cut_short(self, turn: Turn) -> None:
        causes = _under_way(turn)
        if not self.stopped:
            turn.notify(RanTooDeep(names=list(dict.fromkeys(c.context.name for c in causes))))
        self.stopped = tuple(dict.fromkeys((*self.stopped, *(each.kin for each in causes))))
        for frame in turn.stack:
            if isinstance(frame, Firing) and frame.kin in self.stopped:
                frame.stage = None


def _under_way(turn: Turn) -> list[Firing]:
    return [frame for frame in turn.stack if isinstance(frame, Firing) and frame.depth]
