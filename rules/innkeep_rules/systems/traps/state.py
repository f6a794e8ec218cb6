"""A scene's triggers, and what its players know of them."""

from collections.abc import Iterator

from innkeep_rules.grid import Marking, Square
from innkeep_rules.kernel import Record, Turn, Value
from innkeep_rules.systems import maps, positions
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import Mount, is_spent

from .schema import Trap, system

_UNDERFOOT = frozenset({"enter", "leave", "step", "turn_start", "turn_end"})


class Laid(Value):
    id: str
    trap: Trap
    squares: frozenset[Square] = frozenset()
    shelved: bool = False
    """The map that its squares were on has gone."""

    def affects(self, creature: Creature) -> bool:
        return self.trap.affects in ("everyone", "party" if creature.owner else "enemies")


class Traps(Record):
    """Play never writes this, so a GM's preparation and the table's undo leave each other alone."""

    laid: tuple[Laid, ...] = ()


class Found(Record):
    """The hidden triggers that the players have sprung or noticed."""

    ids: tuple[str, ...] = ()


def armed(turn: Turn, scene: str) -> list[Laid]:
    return [each for each in turn.get(Traps, scene).laid if not each.shelved]


def mount_of(scene: str, laid: Laid) -> Mount:
    return Mount(scene, laid.id)


def is_known(turn: Turn, laid: Laid) -> bool:
    return not laid.trap.hidden or laid.id in turn.get(Found, turn.scene).ids


def _on_the_map(turn: Turn) -> Iterator[Laid]:
    for laid in armed(turn, turn.scene):
        if laid.squares and not is_spent(turn, mount_of(turn.scene, laid), laid.trap.trigger):
            yield laid


@system.plugs(maps.MARKINGS, "traps")
def markings(turn: Turn) -> Iterator[tuple[Marking, tuple[Square, ...]]]:
    for laid in _on_the_map(turn):
        squares = tuple(sorted(laid.squares))
        if is_known(turn, laid):
            yield Marking(laid.trap.label, "trap", squares), squares
        else:
            yield Marking(laid.trap.name, "trap", squares), ()


@system.plugs(positions.HAZARDS, "traps")
def hazards(turn: Turn, creature: str) -> Iterator[Square]:
    """A monster that went round a hidden trap would point it out."""
    for laid in _on_the_map(turn):
        underfoot = not _UNDERFOOT.isdisjoint(laid.trap.on)
        if underfoot and is_known(turn, laid) and laid.affects(turn.get(Creature, creature)):
            yield from laid.squares
