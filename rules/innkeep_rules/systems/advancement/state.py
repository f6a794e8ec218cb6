from typing import Literal

from innkeep_rules.kernel import Record, Value
from innkeep_rules.vocabulary import Id

TOP_LEVEL = 20

HitPoints = Literal["average", "roll", "maximum", "manual"]


class Career(Record):
    """The choices that later ones depend on, and that a stat block does not show."""

    noun = "build"

    background: str = ""
    species: str = ""
    lineage: str = ""
    subclasses: dict[Id, Id] = {}
    feats: tuple[Id, ...] = ()
    spell_lists: tuple[Id, ...] = ()
    """Those that Magic Initiate has drawn on."""
    cantrips: dict[Id, tuple[Id, ...]] = {}
    prepared: dict[Id, tuple[Id, ...]] = {}
    """By class. Spells that are always prepared are not among them."""
    as_text: dict[Id, tuple[int, int]] = {}
    """By class, how many of its cantrips and prepared spells came with no entry on this server."""
    books: dict[Id, tuple[Id, ...]] = {}
    """Spellbooks, by class."""
    struck: tuple[Id, ...] = ()
    """What an edit removed, which is then the last thing to be suggested."""


class Draft(Record):
    """Choices under way: a new character under its player's key, or new levels under its own."""

    noun = "unfinished choices"

    goal: int = 0
    """The level to reach, or 0 when nothing is under way."""
    name: str = ""
    character_class: str = ""
    hp: HitPoints = "average"
    answers: tuple[tuple[str, ...], ...] = ()
    """In the order of their questions. The last may be only part of an answer."""
    rolls: dict[str, int] = {}
    """They outlast a draft that is dropped, so that starting again is no way to roll again."""
    cue: int = 0
    """It rises with each change, so that a stale card changes nothing."""


class Option(Value):
    id: str
    name: str
    about: str = ""


class Question(Value):
    title: str
    options: tuple[Option, ...]
    """Those that are not yet chosen."""
    chosen: tuple[Option, ...]
    suggested: tuple[Option, ...]
    """As many as are still to be chosen."""
