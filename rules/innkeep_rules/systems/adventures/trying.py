"""One of the party, or all of it, makes a check."""

from innkeep_rules.kernel import Event, Frame, Refused, Turn
from innkeep_rules.systems import checks, stats
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import number

from .answering import answering
from .schema import Trial
from .state import Tap, adventure_here, living, scene_here, system
from .telling import go, has_fallen


class Attempt(Tap):
    pass


class TrialJudged(Event):
    passed: bool
    passes: int
    rolls: int


@system.handles
def attempt(turn: Turn, intent: Attempt) -> None:
    me, *_ = answering(turn, intent)
    if not (trial := scene_here(turn).trial):
        raise Refused("There is nothing to roll for. /adventure status shows how things stand.")
    turn.queue(Trying(rollers=[each.id for each in (living(turn) if trial.everyone else [me])]))


def kind_for(turn: Turn, creature: str, trial: Trial) -> checks.Kind:
    return checks.best_of(turn, creature, [checks.Kind.check(what) for what in trial.check])


class Trying(Frame):
    rollers: list[str]
    passes: int = 0

    def start(self, turn: Turn) -> str:
        scene = scene_here(turn)
        assert scene.trial
        for roller in self.rollers:
            context = Context(actor=roller, target=roller, name=scene.name)
            turn.queue(
                TrialTest(
                    context=context,
                    creature=roller,
                    kind=kind_for(turn, roller, scene.trial),
                    dc=number(scene.trial.dc, stats.scope(turn, roller, context)),
                    fail=scene.trial.fail,
                    success=scene.trial.success,
                )
            )
        return "judge"

    def judge(self, turn: Turn) -> None:
        trial, passed = scene_here(turn).trial, 2 * self.passes >= len(self.rollers)
        assert trial
        turn.emit(TrialJudged(passed=passed, passes=self.passes, rolls=len(self.rollers)))
        onward = trial.passed if passed else trial.failed
        go(turn, adventure_here(turn).defeat if has_fallen(turn) else onward)


class TrialTest(checks.Test):
    veiled = True

    def conclude(self, turn: Turn, success: bool) -> None:
        super().conclude(turn, success)
        next(frame for frame in turn.stack if isinstance(frame, Trying)).passes += success
