"""Changing the ruleset that a server plays by."""

from typing import Any

from innkeep_rules.kernel import GM_DESK, SERVER, Event, Intent, Model, Refused, Turn
from innkeep_rules.rulesets import AnyRuleset

from .shelving import Library, Shelf, system


class Swap(Model):
    """One family's game is set aside and another's brought back. The store does that."""

    away: str
    back: str
    staying: tuple[str, ...]
    """The kinds of record that belong to neither game."""


class RulesetSwitched(Event):
    title: str
    set_aside: bool


class SwitchRuleset(Intent):
    """A switch that has been checked, against the server as it was at this journal `entry`."""

    policy = GM_DESK

    entry: int
    title: str
    library: Library
    swap: Swap | None = None


def shelf_for(library: Library, old: AnyRuleset, new: AnyRuleset) -> Shelf:
    """What the server has for the new ruleset's family, as it was last played."""
    if new.family == old.family:
        return library
    return library.aside.get(new.family, Shelf(ruleset=new.id))


def switched(library: Library, old: AnyRuleset, new: AnyRuleset) -> Library:
    shelf, aside = shelf_for(library, old, new), dict(library.aside)
    if new.family != old.family:
        aside.pop(new.family, None)
        aside[old.family] = Shelf(**_shelved(library))
    played = dict.fromkeys((shelf.ruleset, *shelf.formerly))
    return library.but(**_shelved(shelf)).but(
        ruleset=new.id,
        formerly=tuple(each for each in played if each != new.id),
        version=library.version + 1,
        aside=aside,
    )


def _shelved(shelf: Shelf) -> dict[str, Any]:
    return {field: getattr(shelf, field) for field in Shelf.__struct_fields__}


@system.handles
def switch_ruleset(turn: Turn, intent: SwitchRuleset) -> None:
    if intent.entry != turn.state.sequence:
        raise Refused("Something happened here while that was being checked. Press Switch again.")
    turn.put(SERVER, intent.library.but(began=turn.sequence) if intent.swap else intent.library)
    turn.emit(RulesetSwitched(title=intent.title, set_aside=bool(intent.swap)))
