"""Where higher systems add to what the stats know."""

from collections.abc import Callable, Iterable
from typing import Any

from innkeep_rules.kernel import Catalogue, Domain, Signal, Socket, System, Turn
from innkeep_rules.vocabulary import Effect, StatBlock, faults_in

from .context import Context
from .traits import Trait

system = System(__package__)

FEATURES = system.reads(Domain("features", Effect, faults_in))

INNATE = Socket[str, Callable[[Catalogue, StatBlock], Iterable[Trait]]]()
"""Traits that follow from a stat block alone."""

ACQUIRED = Socket[Any, Callable[[Turn, str, StatBlock], Iterable[Trait]]]()
"""Traits that follow from a stat block and one more slice, whose class is the key."""

QUESTIONS = Socket[str, Callable[[Turn, str, str, Context], bool]]()
"""A word of a `when`: whether it is true of the first creature, as the second sees it."""

VALUES = Socket[str, Callable[[Turn, str], int]]()
"""A name in a formula, for a creature."""


MEASURES = Socket[str, Callable[[Turn, str, str, Context], int]]()
"""A name in a formula, for a creature and the other party or, after `source_`, the source."""


class Reshaped(Signal):
    """A creature's effects or gear changed, and so may any of its numbers."""

    creature: str
