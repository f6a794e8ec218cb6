"""What the table sees of an adventure as it stands, and what a GM sees besides."""

from collections.abc import Iterable

from innkeep_rules.kernel import READ, TOPICS, Event, ForGms, Intent, Suggest, Turn, only_with
from innkeep_rules.systems import characters, fights, notes, powers, settings

from .offering import offer
from .schema import Trial
from .state import (
    ADVENTURES,
    Quest,
    adventure_here,
    is_waiting,
    note,
    own_member,
    quest_here,
    scene_here,
    system,
    vote_deadline,
)
from .telling import SceneEntered, Told


class ShowAdventure(Intent):
    policy = READ


class AdventuresOffered(Event):
    journalled = False

    names: tuple[tuple[str, str], ...]
    """Each with its id."""


class SceneNotesShown(ForGms):
    journalled = False

    cue: int
    held: bool
    key: str
    note: str
    trial: Trial | None
    exits: tuple[tuple[str, str], ...]
    onward: str
    flags: tuple[str, ...]


@system.plugs(TOPICS, "adventure")
def adventure_names(turn: Turn, _ask: Suggest) -> Iterable[str]:
    return turn.catalogue.names(ADVENTURES)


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
        offer(turn)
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
            exits=tuple(adventure_here(turn).exits(scene)),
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
        offer(turn)
    elif not event.fighting_in:
        turn.emit(AdventuresOffered(names=tuple(turn.catalogue.names(ADVENTURES).items())))


@system.after
@only_with(Quest)
def show_what_is_next(turn: Turn) -> None:
    quest = turn.get(Quest, turn.scene)
    if not (quest.host and (Quest, turn.scene) in turn.written and settings.is_on(turn, system)):
        return
    if not turn.policy.undoable:  # An undo: neither the old buttons nor the old deadline come back.
        note(turn, cue=turn.sequence, deadline=vote_deadline(turn) if quest.votes else None)
    from_afar = turn.chapters[0].scene not in ("", turn.scene)
    if not (from_afar or is_waiting(turn)):
        offer(turn, nudge=not turn.state.get(Quest, turn.scene).votes)


def _recap(turn: Turn, quest: Quest) -> None:
    scene = scene_here(turn)
    turn.emit(SceneEntered(name=scene.name))
    for text in filter(None, (scene.passages[place].text for place in quest.heard)):
        turn.emit(Told(text=text))
