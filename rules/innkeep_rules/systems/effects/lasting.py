"""When a new effect will end and tick, and on which clock."""

from typing import Any

from innkeep_rules.kernel import Refused, Turn
from innkeep_rules.systems import scenes, turns
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import (
    Effect,
    Span,
    ops,
    read_span,
)

MOMENT = 60
"""Outside a fight there are no turns, so what would end on one lasts this many real seconds."""
MOST_TICKS = 1000
"""Limit on fights: repeats of a real-time effect, unless it only deals fixed damage.

Fixed damage is worked out at once.
"""


def timing_of(
    turn: Turn, effect: Effect, context: Context, span: Span, anchor: str
) -> dict[str, Any]:
    bearer = context.target
    fighting = turns.in_fight(turn, bearer)
    current = turn.get(turns.Round, turn.scene).current if fighting else ""
    seconds, real = span.seconds, span.real
    if span.whose:
        named = {"its": bearer, "your": context.actor or bearer, "this": current or bearer}
        anchor = anchor or named.get(span.whose, bearer)
        if not (fighting and turns.in_fight(turn, anchor)):
            seconds, real = MOMENT, True
    elif seconds and scenes.in_world(turn, bearer):
        anchor, real = "", True
    else:
        anchor = current if seconds else ""

    period = None
    if any("tick" in trigger.on for trigger in effect.triggers):
        period, real = read_span(effect.every).seconds or 1, True
        if not seconds or (seconds // period > MOST_TICKS and not fixed_tick(effect)):
            raise Refused(f"{effect.name} repeats, so it needs a duration in time, such as 30s.")
    now = turns.world_time(turn, bearer) if real else turns.story_time(turn, bearer)
    return {
        "began": now,
        "ends": seconds and now + seconds,
        "real": real,
        "tick": period and now + period,
        "until": span.until,
        "anchor": anchor,
        "skips_a_turn": span.until == "end" and span.following and anchor == current,
    }


def fixed_tick(effect: Effect) -> bool:
    """Whether each tick deals the same damage and does nothing else."""
    ticks = [trigger for trigger in effect.triggers if "tick" in trigger.on]
    steps = [op for trigger in ticks for op in trigger.ops]
    return not any(trigger.when for trigger in ticks) and all(
        isinstance(op, ops.Damage) and op.damage.isdigit() and not op.when for op in steps
    )
