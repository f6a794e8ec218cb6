"""Who at a table can answer another's roll. It is kept, so that a roll asks nobody else."""

from innkeep_rules.kernel import Record, System, Turn
from innkeep_rules.systems import scenes, stats
from innkeep_rules.systems.stats import Reshaped

system = System(__package__)

_MOMENTS = frozenset({"ally_failing", "foe_succeeding"})


class Onlookers(Record):
    noun = "reactions"

    creatures: tuple[str, ...] = ()


def onlookers(turn: Turn) -> tuple[str, ...]:
    return turn.get(Onlookers, turn.scene).creatures


@system.hears
def come(turn: Turn, event: scenes.Seated) -> None:
    _review(turn, event.creature)


@system.hears
def change(turn: Turn, event: Reshaped) -> None:
    _review(turn, event.creature)


@system.hears
def go(turn: Turn, event: scenes.Unseated) -> None:
    _list(turn, event.scene, event.creature, watching=False)


def _review(turn: Turn, creature: str) -> None:
    if scene := turn.get(scenes.Seat, creature).scene:
        watching = not _MOMENTS.isdisjoint(stats.profile(turn, creature).moments)
        _list(turn, scene, creature, watching=watching)


def _list(turn: Turn, scene: str, creature: str, *, watching: bool) -> None:
    listed = turn.get(Onlookers, scene).creatures
    if (creature in listed) != watching:
        others = [each for each in listed if each != creature]
        turn.put(scene, Onlookers(creatures=tuple(others + [creature] * watching)))
