"""Checks that one creature makes against another (SRD 5.1 p77)."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import creatures, scenes, stats
from innkeep_rules.systems.stats import VALUES, Context

from .onlookers import system
from .rolling import Kind, bonus_of
from .testing import Test

PASSIVE = 10


class Opposition(Test):
    """It is rolled first, and the challenger must beat it, since a tie changes nothing."""

    challenger: str
    challenge: Kind

    def conclude(self, turn: Turn, success: bool) -> None:
        turn.queue(
            Test(
                context=self.context,
                creature=self.challenger,
                kind=self.challenge,
                dc=self.roll.total + 1 if self.roll else 1,
                fail=self.fail,
                success=self.success,
            )
        )


def passive_perception(turn: Turn, creature: str) -> int:
    """Advantage is worth 5."""
    kind = Kind.check("perception")
    modifiers = stats.read(turn, creature, kind.stats(), kind.within(Context(actor=creature)))
    edge = bool(modifiers.sources("advantage")) - bool(modifiers.sources("disadvantage"))
    return PASSIVE + bonus_of(turn, creature, kind) + 5 * edge


@system.plugs(VALUES, "foe_perception")
def keenest_foe(turn: Turn, me: str) -> int:
    foes = (each.id for each in scenes.at_table(turn) if not creatures.same_side(turn, me, each.id))
    awake = (passive_perception(turn, foe) for foe in foes if stats.is_able(turn, foe))
    return max(awake, default=PASSIVE)
