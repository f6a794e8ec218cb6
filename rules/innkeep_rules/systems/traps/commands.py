"""A GM's commands on a scene's triggers. None is undoable, since an undo is named in public."""

from collections.abc import Iterable
from typing import Self

from innkeep_rules.kernel import (
    GM_DESK,
    TOPICS,
    Event,
    Intent,
    Model,
    Refused,
    Suggest,
    Turn,
    Viewer,
    choose,
)
from innkeep_rules.systems import inbox
from innkeep_rules.systems.powers import is_spent, rearm, turns_left

from .laying import fitted, lay
from .schema import TRIGGERS, Affects, Trap, system
from .state import Found, Laid, Traps, is_known, mount_of

ON_A_PAGE = 5


class Preparing(Intent):
    policy = GM_DESK


class Settings(Model):
    """What a GM may say of a trigger when adding it, over what it says itself."""

    squares: str | None = None
    hidden: bool | None = None
    affects: Affects | None = None
    cooldown: int | None = None
    once: bool | None = None


class AddTriggers(Preparing, Settings):
    traps: tuple[Trap, ...] = ()
    entry: str = ""
    """The name of one in the server's content."""


class ListTriggers(Preparing):
    page: int = 0


class RemoveTrigger(Preparing):
    name: str


class ResetTriggers(Preparing):
    name: str = ""
    squares: str = ""


class ExportTriggers(Preparing):
    name: str = ""


class Standing(Model):
    trap: Trap
    shelved: bool
    known: bool
    spent: bool
    turns_left: int


class Secret(Event):
    journalled = False

    def shown_to(self, viewer: Viewer) -> Self | None:
        return self if viewer.gm else None


class TriggersListed(Secret):
    triggers: tuple[Standing, ...]
    """At most a page of `count`."""
    count: int
    change: str = ""
    """`added` or `reset`, if these are not simply all that there are."""
    page: int = 0
    pages: int = 1


class TriggerRemoved(Secret):
    trap: Trap


class TriggersExported(Secret):
    traps: tuple[Trap, ...]


def find(turn: Turn, name: str) -> Laid:
    return choose(name, {each.trap.name: each for each in _all(turn)}, "trigger here")


@system.handles
def add_triggers(turn: Turn, intent: AddTriggers) -> None:
    traps = list(intent.traps)
    if intent.entry:
        key = choose(intent.entry, turn.catalogue.names(TRIGGERS), "uploaded trigger")
        traps.append(turn.catalogue[TRIGGERS][key])
    settings = intent.model_dump(include=set(Settings.model_fields), exclude_none=True)
    _report(turn, [lay(turn, trap.but(**settings)) for trap in traps], "added")


@system.handles
def list_triggers(turn: Turn, intent: ListTriggers) -> None:
    _report(turn, turn.get(Traps, turn.scene).laid, page=intent.page)
    inbox.mention_news(turn)


@system.handles
def remove_trigger(turn: Turn, intent: RemoveTrigger) -> None:
    laid = find(turn, intent.name)
    _restore(turn, laid)
    turn.put(turn.scene, Traps(laid=[each for each in _all(turn) if each is not laid]))
    turn.erase(laid.id)
    turn.emit(TriggerRemoved(trap=laid.trap))


@system.handles
def reset_triggers(turn: Turn, intent: ResetTriggers) -> None:
    if intent.squares and not intent.name:
        raise Refused("Name the trigger that is to move to those squares.")
    changed = {}
    for laid in _chosen(turn, intent.name):
        _restore(turn, laid)
        trap = laid.trap.but(squares=intent.squares or laid.trap.squares)
        stays_off = laid.shelved and not intent.name
        changed[laid.id] = (
            laid if stays_off else Laid(id=laid.id, trap=trap, squares=fitted(turn, trap))
        )
    turn.put(turn.scene, Traps(laid=[changed.get(each.id, each) for each in _all(turn)]))
    _report(turn, changed.values(), "reset")


@system.handles
def export_triggers(turn: Turn, intent: ExportTriggers) -> None:
    turn.emit(TriggersExported(traps=[laid.trap for laid in _chosen(turn, intent.name)]))


@system.plugs(TOPICS, "trigger")
def names_here(turn: Turn, _ask: Suggest) -> list[str]:
    return [laid.trap.name for laid in _all(turn)] if turn.caller.gm else []


@system.plugs(TOPICS, "uploaded trigger")
def names_in_content(turn: Turn, _ask: Suggest) -> Iterable[str]:
    return turn.catalogue.names(TRIGGERS) if turn.caller.gm else ()


def _all(turn: Turn) -> tuple[Laid, ...]:
    if laid := turn.get(Traps, turn.scene).laid:
        return laid
    raise Refused("There are no triggers here. Set one with /trigger add.")


def _chosen(turn: Turn, name: str) -> tuple[Laid, ...]:
    return (find(turn, name),) if name else _all(turn)


def _restore(turn: Turn, laid: Laid) -> None:
    """Ready, and hidden again if it began so."""
    rearm(turn, mount_of(turn.scene, laid))
    found = turn.get(Found, turn.scene).ids
    turn.put(turn.scene, Found(ids=[each for each in found if each != laid.id]))


def standing(turn: Turn, laid: Laid) -> Standing:
    mount, trigger = mount_of(turn.scene, laid), laid.trap.trigger
    return Standing(
        trap=laid.trap,
        shelved=laid.shelved,
        known=is_known(turn, laid),
        spent=is_spent(turn, mount, trigger),
        turns_left=turns_left(turn, mount, trigger),
    )


def _report(turn: Turn, triggers: Iterable[Laid], change: str = "", page: int = 0) -> None:
    laid = list(triggers)
    pages = max(1, -(-len(laid) // ON_A_PAGE))
    page = min(page, pages - 1)
    shown = [standing(turn, each) for each in laid[page * ON_A_PAGE :][:ON_A_PAGE]]
    turn.emit(
        TriggersListed(triggers=shown, count=len(laid), change=change, page=page, pages=pages)
    )
