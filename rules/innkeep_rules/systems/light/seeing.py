"""What light and Darkvision let a creature see (SRD p180)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import attacks, positions, stats
from innkeep_rules.systems.stats import QUESTIONS, Context

from .sources import level_at, sources
from .state import Lighting, system

_KEEN = ("blindsight", "truesight", "see_in_darkness")
"""The senses to which poor light makes no difference."""


def night_sight(turn: Turn, creature: str) -> int:
    """How many feet it sees with no light."""
    return _range(turn, creature, ("darkvision", *_KEEN))


@system.plugs(attacks.SHROUDS, "darkness")
def is_lost_in_the_dark(turn: Turn, viewer: str, other: str, context: Context) -> bool:
    return (
        turn.get(Lighting, turn.scene).ambience == "dark"
        and night_sight(turn, viewer) < positions.distance(turn, viewer, other, context)
        and level_at(turn, other) == "dark"
    )


@system.plugs(QUESTIONS, "shadowed")
def is_shadowed(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    return level_at(turn, subject) != "bright"


@system.plugs(QUESTIONS, "dim-sighted")
def is_dim_sighted(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    """Darkvision makes Dim Light bright, and Darkness only dim."""
    level = level_at(turn, subject)
    senses = ("darkvision", *_KEEN) if level == "dim" else _KEEN
    return level != "bright" and not _range(turn, subject, senses)


@system.plugs(QUESTIONS, "sunlit")
def is_sunlit(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    if "in-darkness" in stats.profile(turn, subject).tags:
        return False
    return turn.get(Lighting, turn.scene).ambience == "sunlight" or any(
        source.light.sun and source.level_at(turn, subject) != "dark" for source in sources(turn)
    )


def _range(turn: Turn, creature: str, senses: tuple[str, ...]) -> int:
    had = (sense for sense in senses if sense in stats.profile(turn, creature).modifiers)
    return max((stats.read(turn, creature, (sense,)).value for sense in had), default=0)
