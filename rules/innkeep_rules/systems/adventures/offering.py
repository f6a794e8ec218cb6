"""What the party is asked next."""

from innkeep_rules.kernel import Event, Turn, Value
from innkeep_rules.systems import advancement, characters, checks, fights, scenes, settings
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.fights import Glance

from .schema import Trial
from .state import Quest, adventure_here, living, open_choices, scene_here, yet_to_vote
from .trying import kind_for


class GatheringShown(Event):
    journalled = False

    cue: int
    name: str
    pitch: str
    levels: tuple[int, int]
    party: tuple[tuple[Creature, str], ...]
    pregens: tuple[str, ...]
    other_classes: tuple[str, ...]


class VoteOffered(Event):
    journalled = False

    cue: int
    labels: tuple[str, ...]
    tally: tuple[int, ...]
    silent: tuple[Creature, ...]
    deadline: int | None
    """On the wall clock."""
    pings: tuple[int, ...]
    """The members who are waited for, if the wait has only now begun."""


class Chance(Value):
    creature: Creature
    bonus: int


class TrialOffered(Event):
    journalled = False

    cue: int
    label: str
    skills: tuple[str, ...]
    everyone: bool
    chances: tuple[Chance, ...]


class FightOffered(Event):
    journalled = False

    cue: int
    label: str
    party: tuple[Glance, ...]


class DirectionAwaited(Event):
    journalled = False


def offer(turn: Turn, *, nudge: bool = False) -> None:
    quest = turn.get(Quest, turn.scene)
    if not quest.at:
        turn.emit(_gathering(turn, quest))
        return
    if fights.is_under_way(turn):
        return
    scene = scene_here(turn)
    if quest.held:
        turn.emit(DirectionAwaited())
    if scene.fight and not quest.onward:
        party = [fights.glance(turn, each) for each in quest.party]
        turn.emit(FightOffered(cue=quest.cue, label=scene.fight.label, party=tuple(party)))
    elif scene.trial and not quest.held:
        turn.emit(_trial(turn, quest, scene.trial))
    elif scene.choices and not quest.held:
        turn.emit(_vote(turn, quest, nudge=nudge))


def _gathering(turn: Turn, quest: Quest) -> GatheringShown:
    adventure, pregens = adventure_here(turn), turn.catalogue.names(characters.PREGENS)
    return GatheringShown(
        cue=quest.cue,
        name=adventure.name,
        pitch=adventure.pitch,
        levels=adventure.levels,
        party=tuple(
            (turn.get(Creature, each), characters.calling(turn, turn.get(Build, each).block))
            for each in quest.party
        ),
        pregens=tuple(pregens),
        other_classes=tuple(name for name in advancement.ready_names(turn) if name not in pregens),
    )


def _trial(turn: Turn, quest: Quest, trial: Trial) -> TrialOffered:
    chances = [
        Chance(creature=each, bonus=checks.bonus_of(turn, each.id, kind_for(turn, each.id, trial)))
        for each in living(turn)
    ]
    return TrialOffered(
        cue=quest.cue,
        label=trial.label,
        skills=trial.check,
        everyone=trial.everyone,
        chances=tuple(chances),
    )


def _vote(turn: Turn, quest: Quest, *, nudge: bool) -> VoteOffered:
    labels, votes = [choice.label for _, choice in open_choices(turn)], list(quest.votes.values())
    silent = yet_to_vote(turn)
    players = (scenes.player_of(turn, each) for each in silent)
    return VoteOffered(
        cue=quest.cue,
        labels=tuple(labels),
        tally=tuple(votes.count(place) for place in range(len(labels))),
        silent=tuple(silent),
        deadline=quest.deadline and settings.on_the_wall(turn, quest.deadline),
        pings=tuple(filter(None, players)) if nudge and votes else (),
    )
