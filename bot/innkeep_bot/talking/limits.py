"""How often one member may ask for something."""

from collections import OrderedDict
from collections.abc import Callable
from math import ceil
from time import monotonic

from innkeep_rules.kernel import Refused

PER_MINUTE = 300
"""Five taps a second, kept up. A player nudging an aim or crossing a farm manages two or three."""
MOST_COUNTED = 20_000
"""Members at once. Only those who acted within the last minute take up room."""


class Limited(Refused):
    """The same request will be taken later."""


class Allowance:
    """A steady rate, which can be overdrawn by `burst`. Each key costs one number."""

    def __init__(self, per_minute: float, burst: float, clock: Callable[[], float]) -> None:
        self._interval = 60 / per_minute if per_minute else 0
        self._overdraft = self._interval * max(0, burst - 1)
        self._clock = clock
        self._repaid: OrderedDict[int, float] = OrderedDict()
        """When each key will owe nothing, the least recently used first."""

    def __len__(self) -> int:
        return len(self._repaid)

    def take(self, key: int) -> float:
        """0 if it is granted, or else the seconds until it would be. A refusal is not counted."""
        now, repaid = self._clock(), self._repaid
        owing = max(now, repaid.get(key, now))
        if (wait := owing - now - self._overdraft) > 0:
            return wait
        repaid[key] = owing + self._interval
        repaid.move_to_end(key)
        while repaid and (len(repaid) > MOST_COUNTED or next(iter(repaid.values())) <= now):
            repaid.popitem(last=False)
        return 0


class Limits:
    """By member, over all servers. With `per_minute` 0 there are none."""

    def __init__(
        self, per_minute: int = PER_MINUTE, clock: Callable[[], float] = monotonic
    ) -> None:
        self._actions = Allowance(per_minute, per_minute / 2, clock)
        self._typing = Allowance(per_minute * 5, per_minute * 2, clock)
        self._labour = Allowance(per_minute / 12, per_minute / 12, clock)

    def count_action(self, user: int) -> None:
        if wait := self._actions.take(user):
            raise _too_many("commands", wait)

    def count_labour(self, user: int) -> None:
        if wait := self._labour.take(user):
            raise _too_many("uploads, exports and long calculations", wait)

    def may_complete(self, user: int) -> bool:
        return not self._typing.take(user)


def _too_many(what: str, wait: float) -> Limited:
    return Limited(
        f"That is too many {what} in a short time, so nothing was changed."
        f" Try again in {ceil(wait)} s."
    )
