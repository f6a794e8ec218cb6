"""The characters of a pack, for players to take and a GM to add to a fight."""

from collections.abc import Iterator, Mapping

from innkeep_rules.kernel import (
    TOPICS,
    Catalogue,
    Domain,
    Refused,
    Turn,
    choose,
)
from innkeep_rules.systems import advancement, characters
from innkeep_rules.vocabulary import Entry, StatBlock

from .state import Attributes, rules_of, system

BLANK = StatBlock(hp=1)
"""The lower systems need every creature to have one. Nothing of it is shown or changed."""


class ReadyMade(Entry):
    """An NPC or a ready-made character of a Generic server."""

    attributes: dict[str, int] = {}
    """Those that differ from their usual values."""
    playable: bool = False
    """Whether players can take it with /char pregen. A GM can add any to a fight."""


def _faults(entry: ReadyMade, catalogue: Catalogue) -> Iterator[str]:
    try:
        rules_of(catalogue).validate(entry.attributes)
    except ValueError as error:
        yield f"attributes: {error}"


READY_MADE = system.reads(Domain("characters", ReadyMade, _faults))


@system.handles
def make_ready(turn: Turn, intent: advancement.MakeReady) -> None:
    if not (playable := playable_names(turn)):
        raise Refused("This game has no ready-made characters. Make yours with /char create.")
    entry = turn.catalogue[READY_MADE][choose(intent.character_class, playable, "character")]
    characters.make(turn, intent.name, BLANK, attributes_of(turn, entry.attributes))


system.plugs(TOPICS, "pregen")(lambda turn, _ask: playable_names(turn))


def playable_names(turn: Turn) -> dict[str, str]:
    entries, names = turn.catalogue[READY_MADE], turn.catalogue.names(READY_MADE)
    return {name: key for name, key in names.items() if entries[key].playable}


def attributes_of(turn: Turn, source: Mapping[str, int]) -> Attributes:
    try:
        return Attributes(values=dict(rules_of(turn.catalogue).validate(source)))
    except ValueError as error:
        raise Refused(str(error)) from None
