"""The `become` op, and how long the dead have been so."""

from innkeep_rules.kernel import Record, Turn
from innkeep_rules.systems import effects, powers, scenes, turns
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import VALUES, Context
from innkeep_rules.vocabulary import Moment, ops, read_span

from .health import die, revive, stabilise
from .state import Died, Revived, system


class Witnesses(Record):
    """The dead take no rests, so a character's time is also told by those who saw it die."""

    noun = "time of death"

    story_times: dict[str, int] = {}
    counted: int = 0
    resumes: int = 0
    """If it was preserved: how long it had been dead, and how long after death it decays again."""


class Slaying(powers.Interruptible):
    survives: bool = False

    def start(self, turn: Turn) -> str:
        powers.announce(turn, "being_slain", self.context.target, self.context)
        return "slay"

    def slay(self, turn: Turn) -> None:
        if not self.survives:
            die(turn, self.context.target, "effect")

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        return None if self.survives else {}

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        self.survives |= op.amend == "survive"


@system.plugs(OPS, ops.Become)
def become(turn: Turn, op: ops.Become, context: Context) -> None:
    if op.become == "dead":
        turn.queue(Slaying(context=context))
    elif op.become == "gone":
        die(turn, context.target, "vanished")
    elif op.become == "preserved":
        _preserve(turn, context.target, read_span(context.duration or "").seconds or 0)
    else:
        (stabilise if op.become == "stable" else revive)(turn, context.target)


@system.hears
def note_the_time(turn: Turn, event: Died) -> None:
    if event.creature.is_character:
        party = (each.id for each in scenes.at_table(turn) if each.is_character)
        times = {each: turns.story_time(turn, each) for each in party}
        turn.put(event.creature.id, Witnesses(story_times=times))


@system.hears
def forget_the_time(turn: Turn, event: Revived) -> None:
    turn.put(event.creature.id, Witnesses.blank)


@system.plugs(VALUES, "dead_for")
def seconds_dead(turn: Turn, creature: str) -> int:
    known = turn.get(Witnesses, creature)
    return known.counted + max(0, _since_death(turn, creature) - known.resumes)


def _preserve(turn: Turn, corpse: str, seconds: int) -> None:
    counted, resumes = seconds_dead(turn, corpse), _since_death(turn, corpse) + seconds
    turn.put(corpse, turn.get(Witnesses, corpse).but(counted=counted, resumes=resumes))


def _since_death(turn: Turn, creature: str) -> int:
    own = [(creature, i.began) for i in effects.instances_of(turn, creature) if i.key == "dead"]
    times = [*own, *turn.get(Witnesses, creature).story_times.items()]
    return max((turns.story_time(turn, each) - then for each, then in times), default=0)
