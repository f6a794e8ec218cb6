"""XP, coin and items from the world, up to a daily cap, so that it cannot outrun the campaign."""

from innkeep_rules.kernel import SERVER, Record, Turn
from innkeep_rules.systems import guilds, inventory, ledger
from innkeep_rules.systems.creatures import Creature

from .customs import Customs, account_of

_DAY = 86_400


class Takings(Record):
    """An account's, on one day."""

    day: int = 0
    xp: int = 0
    copper: int = 0
    items: int = 0


class Earned(ledger.Explaining):
    creature: Creature
    reason: str
    xp: int
    copper: int
    capped: bool

    def why(self, holder: str) -> str:
        return self.reason


def earn(turn: Turn, character: str, xp: int, copper: int, reason: str) -> None:
    """At its race's rate, and as much of it as today's cap allows."""
    xp = guilds.at_own_rate(turn, character, xp)
    allowed = _draw(turn, character, "xp", xp), _draw(turn, character, "copper", copper)
    _pay(turn, character, *allowed, reason, capped=allowed != (xp, copper))


def pay(turn: Turn, character: str, xp: int, copper: int, reason: str) -> None:
    """The same, outside the cap."""
    _pay(turn, character, guilds.at_own_rate(turn, character, xp), copper, reason)


def find(turn: Turn, character: str, count: int) -> int:
    """How many of these items today's cap allows. They are counted against it."""
    if (allowed := _draw(turn, character, "items", count)) < count:
        _pay(turn, character, 0, 0, "", capped=True)
    return allowed


def allowance(turn: Turn, character: str) -> int:
    """The copper that it can still earn today."""
    return max(0, _cap(turn, "copper") - _today(turn, character).copper)


def must_wait(turn: Turn, character: str, xp: int, copper: int, items: int) -> bool:
    """Whether more of this would be paid tomorrow."""
    today = _today(turn, character)
    wanted = {"xp": guilds.at_own_rate(turn, character, xp), "copper": copper, "items": items}
    return any(
        amount and (used := getattr(today, kind)) and used + amount > _cap(turn, kind)
        for kind, amount in wanted.items()
    )


def _today(turn: Turn, character: str) -> Takings:
    takings, day = turn.get(Takings, account_of(turn, character)), turn.now // _DAY
    return takings if takings.day == day else Takings(day=day)


def _cap(turn: Turn, kind: str) -> int:
    own = turn.get(Customs, SERVER)
    return {"xp": own.daily_xp, "copper": 100 * own.daily_gold, "items": own.daily_items}[kind]


def _draw(turn: Turn, character: str, kind: str, wanted: int) -> int:
    if not wanted:
        return 0
    today = _today(turn, character)
    used: int = getattr(today, kind)
    if allowed := max(0, min(wanted, _cap(turn, kind) - used)):
        turn.put(account_of(turn, character), today.but(**{kind: used + allowed}))
    return allowed


def _pay(
    turn: Turn, character: str, xp: int, copper: int, reason: str, *, capped: bool = False
) -> None:
    if xp or copper or capped:
        creature = turn.get(Creature, character)
        turn.emit(Earned(creature=creature, reason=reason, xp=xp, copper=copper, capped=capped))
    if copper:
        inventory.grant(turn, character, inventory.Goods(copper=copper))
    if xp:
        guilds.award_xp(turn, character, xp)
