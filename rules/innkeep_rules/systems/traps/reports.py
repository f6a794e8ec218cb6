"""What a GM, and nobody else, is shown of a scene's triggers."""

from collections.abc import Iterable
from math import ceil

from innkeep_rules.kernel import ForGms, Turn, Value
from innkeep_rules.systems.powers import is_spent, turns_left

from .schema import Trap
from .state import Laid, is_known, mount_of

ON_A_PAGE = 5


class Standing(Value):
    trap: Trap
    shelved: bool
    known: bool
    spent: bool
    turns_left: int


class Secret(ForGms):
    journalled = False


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


def standing(turn: Turn, laid: Laid) -> Standing:
    mount, trigger = mount_of(turn.scene, laid), laid.trap.trigger
    return Standing(
        trap=laid.trap,
        shelved=laid.shelved,
        known=is_known(turn, laid),
        spent=is_spent(turn, mount, trigger),
        turns_left=turns_left(turn, mount, trigger),
    )


def report(turn: Turn, triggers: Iterable[Laid], change: str = "", page: int = 0) -> None:
    laid = list(triggers)
    pages = max(1, ceil(len(laid) / ON_A_PAGE))
    page = min(page, pages - 1)
    shown = [standing(turn, each) for each in laid[page * ON_A_PAGE :][:ON_A_PAGE]]
    turn.emit(
        TriggersListed(
            triggers=tuple(shown), count=len(laid), change=change, page=page, pages=pages
        )
    )
