"""XP and coin from the world, up to a daily cap that keeps it from outrunning the campaign."""

from innkeep_rules.kernel import SERVER, Record, Turn
from innkeep_rules.systems import guilds, inventory, ledger
from innkeep_rules.systems.creatures import Creature

from .state import Customs

_DAY = 86_400


class Takings(Record):
    day: int = 0
    xp: int = 0
    copper: int = 0


class Earned(ledger.Explaining):
    creature: Creature
    reason: str
    xp: int
    copper: int
    capped: bool

    def why(self, holder: str) -> str:
        return self.reason


def earn(turn: Turn, character: str, xp: int, copper: int, reason: str) -> None:
    """As much of it as today's cap allows."""
    customs, today = turn.get(Customs, SERVER), _today(turn, character)
    allowed = (
        max(0, min(xp, customs.daily_xp - today.xp)),
        min(copper, allowance(turn, character)),
    )
    turn.put(character, today.but(xp=today.xp + allowed[0], copper=today.copper + allowed[1]))
    pay(turn, character, *allowed, reason, capped=allowed != (xp, copper))


def allowance(turn: Turn, character: str) -> int:
    """The copper that it can still earn today."""
    return max(0, 100 * turn.get(Customs, SERVER).daily_gold - _today(turn, character).copper)


def pay(
    turn: Turn, character: str, xp: int, copper: int, reason: str, *, capped: bool = False
) -> None:
    if xp or copper or capped:
        creature = turn.get(Creature, character)
        turn.emit(Earned(creature=creature, reason=reason, xp=xp, copper=copper, capped=capped))
    if copper:
        inventory.grant(turn, character, inventory.Goods(copper=copper))
    if xp:
        guilds.award_xp(turn, character, xp)


def _today(turn: Turn, character: str) -> Takings:
    takings, day = turn.get(Takings, character), turn.now // _DAY
    return takings if takings.day == day else Takings(day=day)
