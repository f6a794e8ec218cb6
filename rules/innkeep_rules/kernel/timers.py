"""The one entry for elapsed time."""

import heapq
from hashlib import blake2b
from itertools import count

from pydantic import Field

from innkeep_rules.dice import Dice

from .messages import PLAY, READ, Intent
from .turn import Turn

BATCH = 100
"""The most timers that ring in one decision, which keeps a long catch-up in short commits."""
EFFORT = 600
"""The steps after which it rings no more, since one timer can be a whole round of a fight."""


class Wake(Intent):
    """Ring the timers of these records, in order of time and key, as far as `until`."""

    policy = READ

    due: tuple[tuple[int, str, str], ...] = Field(exclude=True)
    """Due time, key and kind."""
    until: int
    seed: str = Field(repr=False, exclude=True)


def wake(turn: Turn, intent: Wake) -> None:
    heap = sorted(intent.due)
    turn.horizon = intent.until
    for rung in range(BATCH):
        if not heap or turn.steps > EFFORT:
            return
        due, key, name = heapq.heappop(heap)
        kind = turn.registry.records[name]
        timer = turn.registry.timers[kind]
        if timer.is_action and rung:
            return
        if turn.get(kind, key).due() != due:
            continue
        turn.dice = _keyed_dice(f"{intent.seed}/{key}/{name}/{due}")
        if timer.is_action:
            turn.policy, turn.now = PLAY, turn.present
            timer.ring(turn, key)
            return
        turn.now, turn.attended = due, False
        earlier, turn.written = turn.written, {}
        timer.ring(turn, key)
        turn.run()
        _add_those_set(turn, heap)
        earlier |= turn.written
        turn.written = earlier


def _add_those_set(turn: Turn, heap: list[tuple[int, str, str]]) -> None:
    """One timer can set others, which must ring in their turn."""
    for kind, key in turn.written:
        if kind in turn.registry.timers:
            due = turn.get(kind, key).due()
            if due is not None and due <= turn.horizon:
                heapq.heappush(heap, (due, key, kind.__name__))


def _keyed_dice(key: str) -> Dice:
    """Dice that depend only on the timer, so that one long step equals many short ones."""
    throws = count()

    def throw(sides: int) -> int:
        digest = blake2b(f"{key}/{next(throws)}".encode(), digest_size=8).digest()
        return int.from_bytes(digest) % sides + 1

    return throw
