"""Phrases that many cards share."""

from collections.abc import Iterable
from math import ceil

from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.characters.attack_lines import AttackLine
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.fights import Glance
from innkeep_rules.systems.scenes import channel_of, room_of
from innkeep_rules.systems.stats import Breakdown, Change
from innkeep_rules.systems.vitals import Health
from innkeep_rules.vocabulary import title
from innkeep_rules.vocabulary.durations import ROUND

from .text import escape

BAR = 10
_ABILITY_NAMES: dict[str, str] = dict(ABILITIES.items())


def who(creature: Creature) -> str:
    return f"**{escape(creature.name)}**"


def place(scene: str) -> str:
    channel = channel_of(scene)
    return f"<#{channel}>" if channel else f"the world ({escape(room_of(scene).replace('.', ':'))})"


def tip(text: str) -> str:
    """A last line that says what can be done next. The gap ends a list that comes before it."""
    return f"\n*{text}*"


def listing(words: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def skill_name(key: str) -> str:
    """Or an ability's, in full."""
    return title(_ABILITY_NAMES.get(key, key))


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


def until(edge: str | None, anchor: str) -> str:
    if edge in ("start", "end"):
        return f"until the {edge} of {escape(anchor)}'s turn"
    return {"short": "until a rest", "long": "until a Long Rest"}.get(edge or "", "")


def lasting(seconds: int, *, real: bool) -> str:
    """Story time of under a minute is told in rounds."""
    return length(seconds) if real or seconds >= 60 else counted(ceil(seconds / ROUND), "round")


def time_left(seconds: int | None, edge: str | None, anchor: str, *, real: bool) -> str:
    left = "" if seconds is None else f"{lasting(seconds, real=real)} left{' in real time' * real}"
    return until(edge, anchor) or left


def vigour(health: Health) -> str:
    """Numbers where the viewer may have them, else one word."""
    if health.hp is None or health.word == "dead":
        return health.word.title()
    return f"HP {health.hp}/{health.max}" + (f" +{health.temp}" if health.temp else "")


def meter(part: int, whole: int) -> str:
    """It is empty only at nothing."""
    full = min(BAR, max(0, -(-BAR * part // whole)))
    return f"`{'█' * full}{'░' * (BAR - full)}` "


def bar(health: Health) -> str:
    if health.hp is None or not health.max:
        return ""
    return meter(health.hp, health.max)


def state_of(glance: Glance) -> str:
    """Plain text: `Bloodied, Prone`."""
    effects = () if glance.health.word == "dead" else glance.effects
    return ", ".join([vigour(glance.health), *effects])


def attack(line: AttackLine) -> str:
    """`Longsword +5: 1d8 + 3 slashing`."""
    damage = " and ".join(f"{dice} {kind}".strip() for dice, kind in line.damage)
    return escape(f"{line.name} {signed(line.bonus)}{f': {damage}' * bool(damage)}")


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


def how_made(breakdown: Breakdown) -> str:
    """` (Chain Mail 16, Shield +2)`, or nothing if it is only what a stat block says."""
    plain = [source for source, _, _ in breakdown.changes] in ([], ["Stat block"])
    if plain:
        return ""
    base = [] if breakdown.changes[0][1] == "base" else [f"base {breakdown.base}"]
    return f" ({', '.join([*base, *map(change, breakdown.changes)])})"
