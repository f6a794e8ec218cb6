"""Putting a creature's profile together, and doing as little of that as its changes allow."""

from innkeep_rules.kernel import SERVER, Turn, steady
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems.creatures import Build
from innkeep_rules.vocabulary import StatBlock

from .profile import Profile
from .shapes import reshaped
from .state import ACQUIRED, INNATE
from .traits import Rank, Trait

RECENT = 8
"""Effects such as Sapped come and go every round, so the last few profiles are worth keeping."""


class _Parts:
    """What one build's profiles are made of. Records are immutable, so identity tells staleness."""

    def __init__(self, turn: Turn, build: Build) -> None:
        self.build = build
        self.innate = _innate(turn, build.block)
        self.acquired: dict[type, tuple[object, list[Trait]]] = {}
        self.recent: list[tuple[list[Trait], Profile]] = []


@steady
def profile(turn: Turn, creature: str) -> Profile:
    slices = turn.draft[creature]
    parts: _Parts | None = slices.kept.get(_Parts)
    if parts is None or parts.build is not slices[Build]:
        turn.mind_the_time()  # A crowd that has just been loaded.
        parts = slices.kept[_Parts] = _Parts(turn, slices[Build])

    acquired: list[Trait] = []
    for kind, source in turn.registry[ACQUIRED].items():
        if kind not in parts.acquired or parts.acquired[kind][0] is not slices[kind]:
            parts.acquired[kind] = slices[kind], list(source(turn, creature, parts.build.block))
        acquired += parts.acquired[kind][1]

    for traits, known in parts.recent:
        if traits == acquired:
            return known
    known = _assemble(turn, parts, acquired)
    if parts.recent:
        known.learn_from(parts.recent[0][1])
    parts.recent = [(acquired, known), *parts.recent[: RECENT - 1]]
    return known


def _assemble(turn: Turn, parts: _Parts, acquired: list[Trait]) -> Profile:
    block, innate = parts.build.block, parts.innate
    shape = next((trait for trait in reversed(acquired) if trait.form), None)
    if shape and shape.form:
        block = reshaped(turn.catalogue, block, shape.form, keeps_mind=shape.effect.shape == "body")
        innate = _innate(turn, block)
        acquired = [trait for trait in acquired if trait.rank != Rank.EQUIPMENT]
    return Profile(block, edition(turn.catalogue.ruleset).derive(block), innate + acquired)


def _innate(turn: Turn, block: StatBlock) -> list[Trait]:
    """Copies of a monster arrive together and share one block, so the latest is remembered."""
    kept = turn.draft[SERVER].kept
    if _innate not in kept or kept[_innate][0] is not block:
        sources = turn.registry[INNATE].values()
        kept[_innate] = block, [t for source in sources for t in source(turn.catalogue, block)]
    traits: list[Trait] = kept[_innate][1]
    return traits
