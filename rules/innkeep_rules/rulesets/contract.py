"""What the systems ask of a ruleset."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar, runtime_checkable

from innkeep_rules.dice import Dice

Source = TypeVar("Source")
Check_contra = TypeVar("Check_contra", contravariant=True)
Result_co = TypeVar("Result_co", covariant=True)


@runtime_checkable
class Ruleset(Protocol[Source, Check_contra, Result_co]):
    """A character's source is stored. What `derive` makes of it never is."""

    id: str
    """Namespaced, as in `innkeep:d20-2024`."""
    title: str
    schema_version: int
    family: str
    """Rulesets of one family share a server's characters and packs."""
    packs: tuple[str, ...]
    """Its built-in packs, lowest first: each the name of one of Innkeep's, or an absolute path."""

    def validate(self, source: Mapping[str, object]) -> Source:
        """Raises ValueError, naming the field, if the source is not a legal character."""

    def derive(self, source: Source) -> Mapping[str, int]:
        """The base value of each stat, before any effect."""

    def resolve_check(self, check: Check_contra, dice: Dice) -> Result_co:
        """Roll one check with exactly the dice that it needs."""


AnyRuleset = Ruleset[Any, Any, Any]
