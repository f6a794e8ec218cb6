"""A GM's commands on a scene's triggers. None is undoable, since an undo is named in public."""

from collections.abc import Iterable

from innkeep_rules.kernel import (
    GM_DESK,
    TOPICS,
    Intent,
    Model,
    Refused,
    Suggest,
    Turn,
    choose,
    take_time,
)
from innkeep_rules.systems import inbox
from innkeep_rules.systems.powers import rearm

from .laying import fitted, lay
from .reports import TriggerRemoved, TriggersExported, report
from .schema import TRIGGERS, Affects, Trap, system
from .state import Found, Laid, Traps, mount_of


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


def find(turn: Turn, name: str) -> Laid:
    return choose(name, {each.trap.name: each for each in _all(turn)}, "trigger here")


@system.handles
def add_triggers(turn: Turn, intent: AddTriggers) -> None:
    take_time()  # Checking one of its words can look at every entry.
    traps = list(intent.traps)
    if intent.entry:
        key = choose(intent.entry, turn.catalogue.names(TRIGGERS), "uploaded trigger")
        traps.append(turn.catalogue[TRIGGERS][key])
    settings = intent.model_dump(include=set(Settings.model_fields), exclude_none=True)
    report(turn, [lay(turn, trap.but(**settings)) for trap in traps], "added")


@system.handles
def list_triggers(turn: Turn, intent: ListTriggers) -> None:
    report(turn, turn.get(Traps, turn.scene).laid, page=intent.page)
    inbox.mention_news(turn)


@system.handles
def remove_trigger(turn: Turn, intent: RemoveTrigger) -> None:
    laid = find(turn, intent.name)
    _restore(turn, laid)
    turn.put(turn.scene, Traps(laid=tuple(each for each in _all(turn) if each is not laid)))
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
    turn.put(turn.scene, Traps(laid=tuple(changed.get(each.id, each) for each in _all(turn))))
    report(turn, changed.values(), "reset")


@system.handles
def export_triggers(turn: Turn, intent: ExportTriggers) -> None:
    turn.emit(TriggersExported(traps=tuple(laid.trap for laid in _chosen(turn, intent.name))))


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
    turn.put(turn.scene, Found(ids=tuple(each for each in found if each != laid.id)))
