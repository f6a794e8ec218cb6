"""A server's own game, and a creature's numbers in it."""

from collections.abc import Iterator
from typing import Self

from innkeep_rules.kernel import (
    Catalogue,
    Domain,
    Record,
    System,
    Turn,
    Value,
    Viewer,
    derived,
    mind_the_time,
    per_catalogue,
)
from innkeep_rules.rulesets.generic import Game, Generic, key_of
from innkeep_rules.rulesets.generic.formulas import bounded
from innkeep_rules.rulesets.generic.game import read_pool
from innkeep_rules.systems import effects, pools, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Breakdown
from innkeep_rules.vocabulary import AUDITS, Entry

system = System(__package__, serves=lambda ruleset: isinstance(ruleset, Generic))

IN_PLAY = "rules"
"""The id of a server's one game, so that a later pack's takes the place of an earlier one's."""


class GameEntry(Entry, Game):
    """The game of a Generic server. It goes under the id `rules`."""


GAME = system.reads(Domain("game", GameEntry, foundation=True))


class Attributes(Record):
    """One that the game no longer has is kept, and counts again if the game gets it back."""

    noun = "attributes"

    values: dict[str, int] = {}


class Gauge(Value):
    """A pool as it stands."""

    name: str
    used: int
    most: int
    counts_up: bool


class Standing(Value):
    """A creature in one line."""

    creature: Creature
    gauges: tuple[Gauge, ...]
    effects: tuple[str, ...]
    initiative: int | None = None

    def as_known_to(self, viewer: Viewer) -> Self:
        return self if self.creature.open_to(viewer) else self.but(gauges=())


@per_catalogue
def rules_of(catalogue: Catalogue) -> Generic:
    assert isinstance(catalogue.ruleset, Generic)
    return catalogue.ruleset.playing(catalogue[GAME].get(IN_PLAY) or catalogue.ruleset.game)


@system.plugs(AUDITS, "game")
def one_game(catalogue: Catalogue) -> Iterator[tuple[str, str, str]]:
    for key in catalogue[GAME].keys() - {IN_PLAY}:
        yield GAME.name, key, f"id: a server plays one game, so write [{GAME.name}.{IN_PLAY}]"


def stat_of(key: str) -> str:
    """Marked, so that an attribute called Speed or Strength means nothing to a lower system."""
    return f"@{key}"


@derived
def workings(turn: Turn, creature: str) -> dict[str, Breakdown]:
    """Every value by its key, with the effects on it."""
    found: dict[str, Breakdown] = {}

    def adjust(key: str, base: int) -> int:
        working = stats.read(turn, creature, (stat_of(key),), base=base)
        found[key] = working.but(value=bounded(working.value))
        return working.value

    rules_of(turn.catalogue).derive(turn.get(Attributes, creature).values, adjust)
    mind_the_time()
    return found


def values_of(turn: Turn, creature: str) -> dict[str, int]:
    return {key: working.value for key, working in workings(turn, creature).items()}


def gauges(turn: Turn, creature: str) -> dict[str, Gauge]:
    """By name. What is stored is how much is used, so a pool that grows has more left."""
    found, spent = {}, turn.get(pools.Pools, creature).spent
    for name, typed in rules_of(turn.catalogue).game.pools.items():
        most = max(0, workings(turn, creature)[key_of(name)].value)
        used = min(most, spent.get(key_of(name), (0, 0))[0])
        found[name] = Gauge(name=name, used=used, most=most, counts_up=read_pool(typed).counts_up)
    return found


def standing(turn: Turn, creature: Creature, initiative: int | None = None) -> Standing:
    return Standing(
        creature=creature,
        gauges=tuple(gauges(turn, creature.id).values()),
        effects=effects.names(turn, creature.id),
        initiative=initiative,
    )
