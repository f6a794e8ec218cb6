"""The party chooses."""

from collections import Counter
from typing import Literal

from innkeep_rules.kernel import Event, Refused, Turn
from innkeep_rules.systems import fights, settings
from innkeep_rules.systems.creatures import Creature

from .answering import answering
from .state import Quest, Tap, is_waiting, note, open_choices, system, vote_deadline, yet_to_vote
from .telling import go


class Vote(Tap):
    choice: int
    """Its place among those on offer, since the id of its scene would say too much."""


class Voted(Event):
    creature: Creature
    label: str


class VoteClosed(Event):
    label: str
    how: Literal["agreed", "timed out", "tied"]


@system.handles
def vote(turn: Turn, intent: Vote) -> None:
    me, *borrowed = answering(turn, intent)
    quest, choices = turn.get(Quest, turn.scene), open_choices(turn)
    if not 0 <= intent.choice < len(choices):
        raise Refused("That is not one of the choices. /adventure status shows them.")
    label = choices[intent.choice][1].label
    if quest.votes.get(me.id) == intent.choice:
        raise Refused(f"{me.name} has already voted for that. Wait, or tap another choice.")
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
    if not settings.is_on(turn, system):  # The next scene would have no buttons.
        note(turn, votes={}, deadline=None)
    elif fights.is_under_way(turn) or is_waiting(turn):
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
    by_lot = len(tied) > 1
    winner = tied[turn.dice(len(tied)) - 1] if by_lot else tied[0]
    to, choice = open_choices(turn)[winner]
    turn.emit(VoteClosed(label=choice.label, how="tied" if by_lot else how))
    go(turn, to)
