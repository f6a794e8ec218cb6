"""Phrases that many cards share."""

from collections.abc import Iterable

from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights import Glance
from innkeep_rules.systems.scenes import channel_of, room_of
from innkeep_rules.systems.stats import Breakdown, Change
from innkeep_rules.systems.vitals import Health

from .text import escape

BAR = 10


def who(creature: Creature) -> str:
    return f"**{escape(creature.name)}**"


def place(scene: str) -> str:
    channel = channel_of(scene)
    return f"<#{channel}>" if channel else f"the world ({escape(room_of(scene).replace('.', ':'))})"


def listing(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def tallied(counts: Iterable[tuple[str, int]]) -> list[str]:
    return [escape(name) + f" ×{count}" * (count > 1) for name, count in counts]


def length(seconds: int) -> str:
    """`1 h 30 min`."""
    parts = []
    for unit, size in (("d", 86_400), ("h", 3600), ("min", 60), ("s", 1)):
        count, seconds = divmod(seconds, size)
        parts += [f"{count} {unit}"] * bool(count)
    return " ".join(parts[:2]) or "0 s"


def vigour(health: Health) -> str:
    """Numbers where the viewer may have them, else one word."""
    if health.hp is None or health.word == "dead":
        return health.word.title()
    return f"HP {health.hp}/{health.max}" + (f" +{health.temp}" if health.temp else "")


def bar(health: Health) -> str:
    if health.hp is None or not health.max:
        return ""
    full = -(-BAR * health.hp // health.max)
    return f"`{'█' * full}{'░' * (BAR - full)}` "


def state_of(glance: Glance) -> str:
    """Plain text: `Bloodied, Prone`."""
    effects = () if glance.health.word == "dead" else glance.effects
    return ", ".join([vigour(glance.health), *effects])


def change(step: Change) -> str:
    source, operation, amount = step
    if operation == "bonus":
        effect = signed(float(amount))
    elif operation == "dice":
        effect = str(amount) if str(amount).startswith("-") else f"+{amount}"
    else:
        sign = {"scale": "×", "floor": "at least ", "cap": "at most "}.get(operation, "")
        effect = sign + (amount if isinstance(amount, str) else f"{amount:g}")
    return escape(f"{source} {effect}")


def working_out(breakdown: Breakdown) -> str:
    """`Chain Mail 16, Shield +2`, or nothing for a number that nothing has changed."""
    steps = [change(step) for step in breakdown.changes]
    has_base = breakdown.changes and breakdown.changes[0][1] == "base"
    return ", ".join(steps if has_base or not steps else [f"base {breakdown.base}", *steps])
