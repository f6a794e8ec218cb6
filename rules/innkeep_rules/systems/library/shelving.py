"""A server's ruleset and packs. Files are kept, and the catalogue built, outside the rules."""

from collections.abc import Iterable
from typing import Literal, Self

from innkeep_rules.kernel import (
    GM_DESK,
    SERVER,
    TOPICS,
    Event,
    Intent,
    Record,
    Refused,
    Suggest,
    System,
    Turn,
    Value,
    Viewer,
    choose,
)
from innkeep_rules.rulesets import DEFAULT

system = System(__package__)

MOST_PACKS = 200
"""Limit on packs: packs on a server."""
VERSIONS = 10
"""Limit on packs: changes in a row that /content rollback can take back."""

Change = Literal["applied", "removed", "rolled back"]


class Pack(Value):
    name: str
    suffix: str
    file: str
    """The id of the upload."""

    @property
    def filename(self) -> str:
        return self.name + self.suffix


Packs = tuple[Pack, ...]
"""Lowest first."""


class Shelf(Value):
    """What a server has for one family of rulesets."""

    ruleset: str = DEFAULT.id
    formerly: tuple[str, ...] = ()
    """Others of the family that it has played by, whose entries its characters may hold."""
    packs: Packs = ()
    earlier: tuple[Packs, ...] = ()
    retired: str = ""
    """The id of a file of the entries that have been removed."""


class Library(Record, Shelf):
    noun = "packs"
    server_wide = True

    version: int = 0
    aside: dict[str, Shelf] = {}
    """By family."""
    began: int = 0
    """The journal entry at which another family's game was last set aside."""

    def find(self, typed: str) -> Pack:
        return choose(typed, {pack.name: pack for pack in self.packs}, "pack")

    def with_pack(self, new: Pack) -> Packs:
        """It takes the place of one with its name, or else goes on top."""
        if any(pack.name == new.name for pack in self.packs):
            return tuple(new if pack.name == new.name else pack for pack in self.packs)
        if len(self.packs) >= MOST_PACKS:
            raise Refused(
                f"A server can have {MOST_PACKS} packs. Remove one, or zip several together."
            )
        return (*self.packs, new)


class PacksChanged(Event):
    change: Change
    pack: str = ""
    adds: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    removes: tuple[str, ...] = ()

    def shown_to(self, viewer: Viewer) -> Self:
        return self if viewer.gm else self.but(adds=(), replaces=(), removes=())


class ChangePacks(Intent):
    """Packs that have been checked, against this `version` of the library."""

    policy = GM_DESK

    version: int
    packs: Packs
    retired: str
    summary: PacksChanged


@system.handles
def change_packs(turn: Turn, intent: ChangePacks) -> None:
    library = turn.get(Library, SERVER)
    if intent.version != library.version:
        raise Refused("This server's packs changed while that was being checked. Try again.")
    backwards = intent.summary.change == "rolled back"
    earlier = library.earlier[:-1] if backwards else (*library.earlier, library.packs)[-VERSIONS:]
    turn.put(
        SERVER,
        library.but(
            version=library.version + 1, packs=intent.packs, earlier=earlier, retired=intent.retired
        ),
    )
    turn.emit(intent.summary)


@system.plugs(TOPICS, "pack")
def _packs(turn: Turn, _ask: Suggest) -> Iterable[str]:
    return [pack.name for pack in turn.get(Library, SERVER).packs] if turn.caller.gm else ()
