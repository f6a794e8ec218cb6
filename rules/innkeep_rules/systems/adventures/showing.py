"""What the table sees of an adventure as it stands, and what a GM sees besides."""

from typing import Self

from innkeep_rules.kernel import READ, TOPICS, Event, Intent, Model, Suggest, Turn, Viewer
from innkeep_rules.systems import (
    advancement,
    characters,
    checks,
    fights,
    notes,
    powers,
    scenes,
    settings,
)
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.fights import Glance

from .deciding import kind_for
from .schema import Trial
from .state import (
    ADVENTURES,
    Quest,
    adventure_here,
    is_waiting,
    living,
    note,
    open_choices,
    own_member,
    quest_here,
    scene_here,
    system,
    vote_deadline,
    yet_to_vote,
)
from .telling import SceneEntered, Told


class ShowAdventure(Intent):
    policy = READ


class AdventureView(Event):
    journalled = False


class AdventuresOffered(AdventureView):
    names: tuple[tuple[str, str], ...]
    """Each with its id."""


class GatheringShown(AdventureView):
    cue: int
    name: str
    pitch: str
    levels: tuple[int, int]
    party: tuple[tuple[Creature, str], ...]
    pregens: tuple[str, ...]
    other_classes: tuple[str, ...]


class VoteOffered(AdventureView):
    cue: int
    labels: tuple[str, ...]
    tally: tuple[int, ...]
    silent: tuple[Creature, ...]
    deadline: int | None
    """On the wall clock."""
    pings: tuple[int, ...]
    """The members who are waited for, if the wait has only now begun."""


class Chance(Model):
    creature: Creature
    bonus: int


class TrialOffered(AdventureView):
    cue: int
    label: str
    skills: tuple[str, ...]
    everyone: bool
    chances: tuple[Chance, ...]


class FightOffered(AdventureView):
    cue: int
    label: str
    party: tuple[Glance, ...]


class SceneNotesShown(AdventureView):
    cue: int
    held: bool
    key: str
    note: str
    trial: Trial | None
    exits: tuple[tuple[str, str], ...]
    onward: str
    flags: tuple[str, ...]

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class DirectionAwaited(AdventureView):
    pass


@system.plugs(TOPICS, "adventure")
def adventure_names(turn: Turn, _ask: Suggest) -> list[str]:
    return list(turn.catalogue.names(ADVENTURES))


@system.plugs(notes.PLACES, "adventure")
def whereabouts(turn: Turn) -> str:
    begun = turn.get(Quest, turn.scene).at
    return f"{adventure_here(turn).name}: {scene_here(turn).name}" if begun else ""


@system.handles
def show_adventure(turn: Turn, _intent: ShowAdventure) -> None:
    quest = quest_here(turn)
    if quest.at:
        _recap(turn, quest)
    if not powers.reopen(turn):
        _offer(turn)
        if quest.fighting:
            fights.offer_turn(turn)
    if quest.at and (quest.held or not own_member(turn)):  # A GM who is playing wants no spoilers.
        scene = scene_here(turn)
        prompt_book = SceneNotesShown(
            cue=quest.cue,
            held=quest.held,
            key=quest.at,
            note=scene.note,
            trial=scene.trial,
            exits=adventure_here(turn).exits(scene),
            onward=quest.onward,
            flags=quest.flags,
        )
        turn.emit(prompt_book)


@system.hears
def add_to_home(turn: Turn, event: characters.HomeShown) -> None:
    quest = turn.get(Quest, turn.scene)
    if fights.is_under_way(turn) or is_waiting(turn) or not settings.is_on(turn, system):
        return
    if quest.host:
        if quest.at:
            _recap(turn, quest)
        _offer(turn)
    elif not event.fighting_in:
        turn.emit(AdventuresOffered(names=tuple(turn.catalogue.names(ADVENTURES).items())))


@system.after
def show_what_is_next(turn: Turn) -> None:
    quest = turn.get(Quest, turn.scene)
    if not quest.host or (Quest, turn.scene) not in turn.written:
        return
    if not turn.policy.undoable:  # An undo: neither the old buttons nor the old deadline come back.
        note(turn, cue=turn.sequence, deadline=vote_deadline(turn) if quest.votes else None)
    from_afar = turn.chapters[0].scene not in ("", turn.scene)
    if not (from_afar or is_waiting(turn)):
        _offer(turn, nudge=not turn.state.get(Quest, turn.scene).votes)


def _recap(turn: Turn, quest: Quest) -> None:
    scene = scene_here(turn)
    turn.emit(SceneEntered(name=scene.name))
    for text in filter(None, (scene.passages[place].text for place in quest.heard)):
        turn.emit(Told(text=text))


def _offer(turn: Turn, *, nudge: bool = False) -> None:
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
        turn.emit(FightOffered(cue=quest.cue, label=scene.fight.label, party=party))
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
        party=[
            (turn.get(Creature, each), characters.calling(turn, turn.get(Build, each).block))
            for each in quest.party
        ],
        pregens=tuple(pregens),
        other_classes=[name for name in advancement.ready_names(turn) if name not in pregens],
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
        chances=chances,
    )


def _vote(turn: Turn, quest: Quest, *, nudge: bool) -> VoteOffered:
    labels, votes = [choice.label for _, choice in open_choices(turn)], list(quest.votes.values())
    silent = yet_to_vote(turn)
    return VoteOffered(
        cue=quest.cue,
        labels=labels,
        tally=[votes.count(place) for place in range(len(labels))],
        silent=silent,
        deadline=quest.deadline and settings.on_the_wall(turn, quest.deadline),
        pings=[scenes.player_of(turn, each) for each in silent] if nudge and votes else (),
    )
