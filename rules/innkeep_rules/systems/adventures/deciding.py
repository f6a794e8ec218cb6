"""What the party answers a scene with: a vote, a roll, or drawn weapons."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from innkeep_rules.kernel import Event, Frame, Refused, Turn
from innkeep_rules.systems import checks, fights, scenes, settings, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import number

from .schema import Trial
from .staging import stage
from .state import (
    Quest,
    Tap,
    adventure_here,
    current,
    is_waiting,
    living,
    note,
    open_choices,
    scene_here,
    system,
    vote_deadline,
    yet_to_vote,
)
from .telling import go, has_fallen


class Vote(Tap):
    choice: int
    """Its place among those on offer, since the id of its scene would say too much."""


class Attempt(Tap):
    pass


class DrawWeapons(Tap):
    pass


class Voted(Event):
    creature: Creature
    label: str


class VoteClosed(Event):
    label: str
    how: Literal["agreed", "timed out", "tied"]


class TrialJudged(Event):
    passed: bool
    passes: int
    rolls: int


@system.handles
def vote(turn: Turn, intent: Vote) -> None:
    me, *borrowed = _answering(turn, intent)
    quest, choices = turn.get(Quest, turn.scene), open_choices(turn)
    if not 0 <= intent.choice < len(choices):
        raise Refused("That is not one of the choices. /adventure status shows them.")
    label = choices[intent.choice][1].label
    if quest.votes.get(me.id) == intent.choice:
        raise Refused(f"{me.name} has already voted for that.")
    votes = quest.votes | {each.id: intent.choice for each in (me, *borrowed)}
    note(turn, votes=votes, deadline=quest.deadline or vote_deadline(turn))
    if is_settled(turn):
        _close_vote(turn, "agreed")
    else:
        turn.emit(Voted(creature=me, label=label))


def is_settled(turn: Turn) -> bool:
    """Whether those who have yet to vote could not change the result."""
    votes = turn.get(Quest, turn.scene).votes
    silent = len(yet_to_vote(turn))
    first, second, *_ = *sorted(Counter(votes.values()).values(), reverse=True), 0, 0
    return bool(votes) and (not silent or first > second + silent or len(open_choices(turn)) == 1)


@system.when_due(Quest, is_action=True)
def stop_waiting(turn: Turn, scene: str) -> None:
    turn.enter(scene)
    if fights.is_under_way(turn) or is_waiting(turn):
        note(turn, deadline=vote_deadline(turn))
    else:
        _close_vote(turn, "agreed" if is_settled(turn) else "timed out")


@system.plugs(settings.DEADLINES, Quest)
def wait_longer(turn: Turn, scene: str, seconds: int) -> None:
    quest = turn.get(Quest, scene)
    deadline = quest.deadline and settings.later(turn, scene, quest.deadline, seconds)
    turn.put(scene, quest.but(deadline=deadline))


def _close_vote(turn: Turn, how: Literal["agreed", "timed out"]) -> None:
    tally = Counter(turn.get(Quest, turn.scene).votes.values())
    tied = sorted(choice for choice, count in tally.items() if count == max(tally.values()))
    to, choice = open_choices(turn)[tied[turn.dice(len(tied)) - 1 if tied[1:] else 0]]
    turn.emit(VoteClosed(label=choice.label, how="tied" if tied[1:] else how))
    go(turn, to)


@system.handles
def attempt(turn: Turn, intent: Attempt) -> None:
    me, *_ = _answering(turn, intent)
    if not (trial := scene_here(turn).trial):
        raise Refused("There is nothing to roll for. /adventure status shows how things stand.")
    turn.queue(Trying(rollers=[each.id for each in (living(turn) if trial.everyone else [me])]))


def kind_for(turn: Turn, creature: str, trial: Trial) -> checks.Kind:
    return checks.best_of(turn, creature, [checks.Kind.check(what) for what in trial.check])


@dataclass(kw_only=True)
class Trying(Frame):
    rollers: list[str]
    passes: int = 0

    def start(self, turn: Turn) -> str:
        scene = scene_here(turn)
        assert scene.trial
        for roller in self.rollers:
            context = Context(actor=roller, target=roller, name=scene.name)
            turn.queue(
                VeiledTest(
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


@dataclass(kw_only=True)
class VeiledTest(checks.Test):
    """The table sees the roll, and not the DC."""

    def judge(self, turn: Turn) -> None:
        passed, dc, outcomes = self.succeeds(turn), self.dc, (self.fail, self.success)
        self.dc, self.fail, self.success = None, (), ()
        super().judge(turn)
        self.dc, (self.fail, self.success) = dc, outcomes
        self.conclude(turn, passed)
        next(frame for frame in turn.stack if isinstance(frame, Trying)).passes += passed


@system.handles
def draw_weapons(turn: Turn, intent: DrawWeapons) -> None:
    if turn.caller.gm:
        _ready(turn, intent)
    else:
        _answering(turn, intent)
    if not (fight := scene_here(turn).fight):
        raise Refused("There is nobody to fight. /adventure status shows how things stand.")
    stage(turn, fight)


def _ready(turn: Turn, tap: Tap) -> Quest:
    quest = current(turn, tap.cue)
    if not quest.at or quest.onward:
        raise Refused("The adventure asks nothing now. /adventure status shows how things stand.")
    if fights.is_under_way(turn):
        raise Refused("Finish the fight here first.")
    return quest


def _answering(turn: Turn, tap: Tap) -> list[Creature]:
    """The caller's own character, and then any that they have on loan."""
    if _ready(turn, tap).held:
        raise Refused("A GM has taken over, and says what happens next.")
    if not (played := [each for each in living(turn) if scenes.plays(turn, each)]):
        raise Refused("Only the living members of the party can answer for it.")
    return sorted(played, key=lambda each: each.owner != turn.caller.user)
