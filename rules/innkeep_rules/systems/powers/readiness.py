"""Whether a trigger that fires once, or has a cooldown, is ready."""

from hashlib import blake2b
from typing import NamedTuple

from innkeep_rules.kernel import Record, Turn, only_with
from innkeep_rules.systems import scenes, turns
from innkeep_rules.vocabulary import ROUND, Trigger

from .state import system


class Mount(NamedTuple):
    """Where a trigger is: an effect on a creature, or a trap in a scene."""

    holder: str
    name: str

    @property
    def prefix(self) -> str:
        return f"{self.holder}/{self.name}/"

    def key(self, trigger: Trigger) -> str:
        written = trigger.model_dump_json(exclude_defaults=True).encode()
        return self.prefix + blake2b(written, digest_size=6).hexdigest()


class Wait(NamedTuple):
    turns: int
    since: int | None
    """Outside a fight, the game time from which a turn passes every six seconds."""

    def left(self, now: int) -> int:
        return max(0, self.turns - (0 if self.since is None else (now - self.since) // ROUND))


class Spent(Record):
    """A holder's triggers that have had their one firing."""

    keys: tuple[str, ...] = ()


class Cooldowns(Record):
    """Those of a scene, whose turns they count."""

    waits: dict[str, Wait] = {}


def is_spent(turn: Turn, mount: Mount, trigger: Trigger) -> bool:
    return trigger.once and mount.key(trigger) in turn.get(Spent, mount.holder).keys


def turns_left(turn: Turn, mount: Mount, trigger: Trigger) -> int:
    wait = (
        turn.get(Cooldowns, turn.scene).waits.get(mount.key(trigger)) if trigger.cooldown else None
    )
    return wait.left(turn.now) if wait else 0


def is_ready(turn: Turn, mount: Mount, trigger: Trigger) -> bool:
    return not (is_spent(turn, mount, trigger) or turns_left(turn, mount, trigger))


def spend(turn: Turn, mount: Mount, trigger: Trigger) -> None:
    if trigger.once:
        turn.put(
            mount.holder, Spent(keys=(*turn.get(Spent, mount.holder).keys, mount.key(trigger)))
        )
    elif trigger.cooldown:
        _keep(turn, _waiting(turn) | {mount.key(trigger): trigger.cooldown})


def rearm(turn: Turn, mount: Mount) -> None:
    spent = turn.get(Spent, mount.holder).keys
    if not (spent or turn.get(Cooldowns, turn.scene).waits):
        return
    if any(key.startswith(mount.prefix) for key in spent):
        turn.put(
            mount.holder, Spent(keys=tuple(k for k in spent if not k.startswith(mount.prefix)))
        )
    waiting = _waiting(turn)
    if any(key.startswith(mount.prefix) for key in waiting):
        _keep(turn, {key: n for key, n in waiting.items() if not key.startswith(mount.prefix)})


@system.hears
@only_with(Cooldowns)
def count_a_turn(turn: Turn, _event: turns.TurnStarted) -> None:
    if turn.get(Cooldowns, turn.scene).waits and (waiting := _waiting(turn)):
        _keep(turn, {key: left - 1 for key, left in waiting.items()})


@system.hears
def change_pace(turn: Turn, _event: turns.ClockChanged) -> None:
    if waiting := _waiting(turn):
        _keep(turn, waiting)


@system.hears
@only_with(Cooldowns)
def outlast(turn: Turn, event: turns.TimePassed) -> None:
    """Each of a party reports the same hour, so it ends a cooldown whole or not at all."""
    if (waiting := _waiting(turn)) and not _is_fighting(turn):
        _keep(turn, {key: left for key, left in waiting.items() if left * ROUND > event.seconds})


def _waiting(turn: Turn) -> dict[str, int]:
    return {key: wait.left(turn.now) for key, wait in turn.get(Cooldowns, turn.scene).waits.items()}


def _keep(turn: Turn, waiting: dict[str, int]) -> None:
    since = None if _is_fighting(turn) else turn.now
    waits = {key: Wait(left, since) for key, left in waiting.items() if left > 0}
    turn.put(turn.scene, Cooldowns(waits=waits))


def _is_fighting(turn: Turn) -> bool:
    return any(turns.in_fight(turn, each) for each in turn.get(scenes.Scene, turn.scene).seated)
