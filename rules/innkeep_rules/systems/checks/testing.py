"""A D20 Test as a frame: rolled, open to help while it is failing, and then judged."""

from typing import ClassVar, Self

from innkeep_rules.dice import parse
from innkeep_rules.kernel import Event, Turn, Viewer
from innkeep_rules.systems import creatures, powers, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Moment, Op, expression, filled, ops

from .onlookers import onlookers
from .rolling import D20Roll, Kind, roll_d20, situation

HOPELESS = -99
"""The margin of a test that no bonus can save."""
ASKED_FOR = ("The table's call",)
"""The source of Advantage or Disadvantage that a player claims."""

_WHILE = {"failing": False, "ally_failing": False, "foe_succeeding": True}
"""The moments that last only while the test is a success, or only while it is not."""


class TestRolled(Event):
    __test__ = False

    creature: Creature
    kind: Kind
    cause: str = ""
    roll: D20Roll | None = None
    """None if no die was rolled, or the viewer may not see it."""
    dc: int | None = None
    success: bool | None = None
    decided_by: str = ""
    """What made it fail or succeed whatever the die."""
    blind: bool = False

    def shown_to(self, viewer: Viewer) -> Self:
        return self.but(roll=None, success=None) if self.blind and not viewer.gm else self


class Test(powers.Interruptible):
    """Subclasses change what it is rolled against and what follows."""

    __test__ = False
    naturals: ClassVar[bool] = False
    """Whether a 20 on the die succeeds and a 1 fails, whatever the total."""
    veiled: ClassVar[bool] = False
    """Whether the table sees only the roll, and neither the DC nor the verdict."""

    creature: str
    kind: Kind
    dc: int | None = None
    bonus: str | None = None
    """Dice that the player typed after the name of the test."""
    about: tuple[str, ...] = ()
    """More words for this test alone."""
    ahead: tuple[str, ...] = ()
    behind: tuple[str, ...] = ()
    """Sources of Advantage and Disadvantage beside the creature's own traits."""
    roll: D20Roll | None = None
    top: int = 20
    """The lowest die that counts as a natural 20."""
    forced: tuple[str, bool] | None = None
    fail: tuple[Op, ...] = ()
    success: tuple[Op, ...] = ()

    def start(self, turn: Turn) -> str | None:
        self.throw(turn)
        return turn.then(self.judge)

    def throw(self, turn: Turn) -> None:
        context = situation(turn, self.creature, self.kind, self.context, self.about)
        modifiers = stats.read(turn, self.creature, self.kind.stats(), context)
        if doom := modifiers.sources("fail"):
            self.forced = doom[0], False
        else:
            # Advantage that a player asks for is on the roll that they chose to make, and not on
            # a save that their power forces or a check that follows its attack.
            chosen = self.kind.test == "check" or not context.power
            asked = context.tags if chosen and "attack" not in self.context.tags else ()
            ahead = ASKED_FOR + self.ahead if "advantage" in asked else self.ahead
            behind = ASKED_FOR + self.behind if "disadvantage" in asked else self.behind
            self.roll = roll_d20(
                turn, self.creature, self.kind, modifiers, advantage=ahead, disadvantage=behind
            )
            self._lift(turn)
            if self.naturals:
                self.widen(turn, context)
            if self.bonus:
                self.roll = self.roll.plus(self.bonus, parse(self.bonus).roll(turn.dice).total)
        # An offer of help would give a blind roll's failure away.
        if self.dc is not None and "blind" not in context.tags:
            if not self.succeeds(turn):
                powers.announce(turn, "failing", self.creature, context)
            self.invite_onlookers(turn, context)

    def invite_onlookers(self, turn: Turn, context: Context) -> bool:
        """Let allies help a failing roll, or enemies spoil a good one. True if any might."""
        watching = onlookers(turn)
        if not watching:
            return False
        roller, failing = self.creature, not self.succeeds(turn)
        side = (c for c in watching if creatures.same_side(turn, c, roller) == failing)
        seen = context.but(actor=roller, target=roller, distance=None)
        moment: Moment = "ally_failing" if failing else "foe_succeeding"
        powers.announce_to_all(turn, moment, [each for each in side if each != roller], seen)
        return True

    def judge(self, turn: Turn) -> None:
        success = None if self.dc is None else self.succeeds(turn)
        turn.emit(
            TestRolled(
                creature=turn.get(Creature, self.creature),
                kind=self.kind,
                cause=self.context.name,
                roll=self.roll,
                dc=None if self.veiled else self.dc,
                success=None if self.veiled else success,
                decided_by=self.forced[0] if self.forced else "",
                blind="blind" in self.context.tags,
            )
        )
        moment: Moment = "checked" if self.kind.test == "check" else "saved"
        powers.announce(turn, moment, self.creature, self.context)
        self.conclude(turn, bool(success))

    def conclude(self, turn: Turn, success: bool) -> None:
        if steps := self.success if success else self.fail:
            margin = self.roll.total - self.target_number(turn) if self.roll else HOPELESS
            values = {**self.context.values, "margin": margin}
            powers.run(turn, steps, self.context.but(values=values))

    def target_number(self, turn: Turn) -> int:
        return self.dc or 0

    def number_to_meet(self, turn: Turn) -> int | None:
        return None if self.veiled else self.dc

    def succeeds(self, turn: Turn) -> bool:
        if self.forced:
            return self.forced[1]
        if self.roll is None:
            return False
        if self.naturals and not 1 < self.roll.die < self.top:
            return self.roll.die > 1
        return self.roll.total >= self.target_number(turn)

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        if moment in _WHILE and self.succeeds(turn) != _WHILE[moment]:
            return None
        if self.roll is None:
            return {"margin": HOPELESS}
        margin = self.roll.total - self.target_number(turn)
        if self.naturals and not 1 < self.roll.die < self.top:
            margin = HOPELESS if self.roll.die == 1 else -HOPELESS
        return {"total": self.roll.total, "margin": margin, "die": self.roll.die}

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        if op.amend in ("succeed", "fail"):
            self.forced = by.name, op.amend == "succeed"
        elif op.amend == "reroll" and self.roll:
            self.roll = self.roll.rerolled(turn.dice(20))
            self._lift(turn)
        elif op.amend == "retry" and self.roll:
            context = situation(turn, self.creature, self.kind, self.context, self.about)
            modifiers = stats.read(turn, self.creature, self.kind.stats(), context)
            self.roll = roll_d20(
                turn,
                self.creature,
                self.kind,
                modifiers,
                advantage=(by.name,),
                disadvantage=self.behind,
            )
        elif op.amend == "roll" and self.roll:
            scope = stats.scope(turn, by.actor, by)
            added = expression(op.add, scope).roll(turn.dice).total
            self.roll = self.roll.plus(f"{by.name} ({filled(op.add, scope)})", added)

    def widen(self, turn: Turn, context: Context) -> None:
        self.top = stats.read(turn, self.creature, ("natural_20",), context, base=20).value

    def _lift(self, turn: Turn) -> None:
        if self.kind.test != "check" or not self.roll:
            return
        if "check_die" in stats.profile(turn, self.creature).modifiers:
            context = situation(turn, self.creature, self.kind, self.context)
            least = stats.read(turn, self.creature, ("check_die",), context)
            for source, _, floor in least.changes:
                if floor == least.value:
                    self.roll = self.roll.lifted(source, least.value)
                    return
