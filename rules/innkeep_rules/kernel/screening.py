"""The one filter between the rules and anything that a member receives."""

from collections.abc import Iterable, Iterator
from typing import Self

from msgspec.structs import asdict, astuple

from .access import Viewer
from .messages import Event


class Figure:
    """Someone whom players may be unable to see, as a field of an event or in a tuple that is."""

    __slots__ = ()

    def identity(self) -> str:
        raise NotImplementedError

    def veiled(self) -> Self:
        """What stands in its place for those who cannot see it."""
        raise NotImplementedError


def screen(events: Iterable[Event], viewer: Viewer) -> list[Event]:
    screened = []
    for event in events:
        shown = event.shown_to(viewer)
        if shown is not None and shown.unseen and not viewer.gm:
            shown = _without_the_unseen(shown)
        if shown is not None:
            screened.append(shown)
    return screened


def figures_in(event: Event) -> Iterator[str]:
    for value in astuple(event):
        for each in value if isinstance(value, tuple) else (value,):
            if isinstance(each, Figure):
                yield each.identity()


def _without_the_unseen(event: Event) -> Event | None:
    """Nothing, if its `creature` is unseen or nobody in it is seen.

    Otherwise the unseen are left out of its lists, and veiled where they stand alone.
    """

    def is_unseen(value: object) -> bool:
        return isinstance(value, Figure) and value.identity() in event.unseen

    fields = asdict(event)
    private = is_unseen(fields.get("creature")) or set(figures_in(event)) <= set(event.unseen)
    if private and not event.always_told:
        return None
    changes: dict[str, object] = {}
    for name, value in fields.items():
        if is_unseen(value):
            changes[name] = value.veiled()
        elif isinstance(value, tuple) and any(map(is_unseen, value)):
            changes[name] = tuple(each for each in value if not is_unseen(each))
    return event.but(**changes, unseen=())
