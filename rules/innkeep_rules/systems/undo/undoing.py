"""Undo puts back an action's before-images, newest first within one scene."""

from collections.abc import Callable
from typing import Any

from innkeep_rules.kernel import (
    EVERYONE,
    Entry,
    Event,
    Intent,
    Policy,
    Record,
    Refused,
    Row,
    Socket,
    System,
    Turn,
    Viewer,
    entry_key,
    screen,
)
from innkeep_rules.systems import advancement, effects, fights, loot, pools, powers, scenes, turns
from innkeep_rules.systems.creatures import Creature

system = System(__package__)

DEEDS = Socket[Any, Callable[[Any], str]]()
"""A few words for an action that has this event, where its intent's name would not do."""

_MEND = "A GM can put it right with /gm."

_DICE = ("roll", "rolls", "parts", "die")
"""The fields in which events carry what was rolled."""


class History(Record):
    """The top of a scene's undo stack. Its own before-image is the link to the action below."""

    restless = True

    last: int = 0


class Undo(Intent):
    policy = Policy(while_paused=True, while_waiting=True, undoable=False)

    entry: int | None = None
    """The action that a button belongs to."""
    approving: bool = False

    def uses_authority(self) -> bool:
        return True


class UndoRequested(Event):
    journalled = False

    entry: int
    user: int
    what: str


class Undone(Event):
    entry: int
    what: str


@system.plugs(DEEDS, advancement.LevelGained)
def _a_new_level(gained: advancement.LevelGained) -> str:
    return f"{gained.creature.name}'s new level"


@system.after
def remember(turn: Turn) -> None:
    if turn.policy.undoable:
        turn.put(turn.scene, History(last=turn.sequence))


@system.handles
def undo(turn: Turn, intent: Undo) -> None:
    last = turn.get(History, turn.scene).last
    if intent.approving and not turn.caller.gm:
        raise Refused("Only a GM can approve an undo. Ask one to press this button.")
    if intent.entry not in (None, last):
        raise Refused("That is not the latest action here. /undo takes them back newest first.")
    entry = turn.get(Entry, entry_key(last))
    if not entry.before:
        raise Refused("There is nothing to undo here. Use /undo in the channel where it happened.")
    _refuse_conflicts(turn, last, entry)

    events = events_of(turn, entry)
    own = entry.user == turn.caller.user and loot.Traded not in map(type, events)
    if not turn.caller.gm and (_told_them_something(turn.caller, entry, events) or not own):
        turn.emit(
            UndoRequested(entry=last, user=turn.caller.user, what=_summary(turn, entry, events))
        )
        return
    for key, kind, body, revision, _ in entry.before:
        turn.restore(Row(key, kind, body, revision))
    _refuse_absent_fighters(turn)
    turn.emit(Undone(entry=last, what=_summary(turn, entry, events)))
    _give_back_time(turn, turn.now - entry.at)
    # Where the turn itself was put back, the fight offers it afresh of its own accord.
    waiting = powers.reopen(turn, turn.now - entry.at if _restored(turn, powers.Prompt) else None)
    if (
        not waiting
        and not _restored(turn, turns.Round)
        and turn.get(turns.Round, turn.scene).current
    ):
        fights.offer_turn(turn)


def events_of(turn: Turn, entry: Entry) -> list[Event]:
    kinds = turn.registry.events
    return [kinds[name].from_plain(data) for name, data in entry.events if name in kinds]


def _restored(turn: Turn, kind: type[Record]) -> bool:
    return (kind, turn.scene) in turn.written


def _refuse_conflicts(turn: Turn, sequence: int, entry: Entry) -> None:
    for key, kind, _, _, deleted in entry.before:
        if kind not in turn.registry.records:
            raise Refused(
                f"That cannot be undone: it was played with a plug-in that is now gone. {_MEND}"
            )
        row = turn.state.row(kind, key)
        if row.revision == sequence or (deleted and row.body is None):
            continue
        cause = turn.get(Entry, entry_key(row.revision))
        by = "something else"
        if cause.intent[0]:
            by = "the passing of time" if not cause.user else "an action in another channel"
            by = "a later command" if cause.user and cause.scene == turn.scene else by
        owner = turn.get(Creature, key).name
        whose, noun = f"{owner}'s" if owner else "the", turn.registry.records[kind].noun
        raise Refused(f"That cannot be undone: {by} has since changed {whose} {noun}. {_MEND}")


def _refuse_absent_fighters(turn: Turn) -> None:
    """A fight that is put back cannot reach one who has since gone elsewhere."""
    for kind, key in list(turn.written):
        if kind is turns.Timeline and turns.in_fight(turn, key) and not scenes.is_here(turn, key):
            raise Refused(
                f"That cannot be undone: {turn.get(Creature, key).name} has left. {_MEND}"
            )


def _give_back_time(turn: Turn, seconds: int) -> None:
    for kind, key in list(turn.written):
        if kind is effects.Effects and seconds and not turns.in_fight(turn, key):
            effects.postpone(turn, key, seconds)
        elif kind is pools.Pools and seconds and not turns.in_fight(turn, key):
            pools.postpone(turn, key, seconds)


def _told_them_something(player: Viewer, entry: Entry, events: list[Event]) -> bool:
    """Only what they were shown counts, or asking for a GM would hint at the rest."""
    shown = [event for event in events if screen([event], player)]
    if any(event.shown_to(player) != event for event in shown):
        return True
    has_dice = (getattr(event, field, None) for event in shown for field in _DICE)
    return bool(entry.faces) and (len(shown) == len(events) or any(has_dice))


def _summary(turn: Turn, entry: Entry, events: list[Event]) -> str:
    """Enough to tell which action is meant: the power used, else the kind of intent."""
    shown = screen(events, EVERYONE)
    if events and not shown:
        return "something behind the screen"
    deeds = turn.registry[DEEDS]
    if told := next((deeds[type(event)](event) for event in shown if type(event) in deeds), ""):
        return told
    used = next((event for event in shown[:2] if isinstance(event, powers.PowerUsed)), None)
    return f"{used.actor.name}'s {used.name}" if used else entry.intent[0]
