"""The menus that roll and spend, and the words for a creature's state."""

from collections.abc import Sequence

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press, option
from innkeep_bot.ui.text import escape
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.generic import Gauge, Standing
from innkeep_rules.systems.powers import Act
from innkeep_rules.systems.rolling import RollDice

from .manual import feature


@feature.control("check")
def check(press: Press, actor: str) -> Intent:
    return RollDice(dice=press.values[0], actor=actor)


@feature.control("pool", once=True)
def pool(press: Press, actor: str) -> Intent:
    choice, name = press.values[0].split(" ", 1)
    return Act(kind="power", power=name, choice=choice, actor=actor)


def offer_menus(card: Card, standing: Standing, rolls: Sequence[str]) -> None:
    me = standing.creature.id
    if rolls:
        card.offer(check.menu("Roll a check", (option(name, name) for name in rolls), me))
    changes = [
        option(f"{verb.title()} 1 {gauge.name}", f"{verb} {gauge.name}")
        for gauge in standing.gauges
        for verb in verbs(counts_up=gauge.counts_up)
    ]
    if changes:
        card.offer(pool.menu("Spend or restore", changes, me))


def verbs(*, counts_up: bool) -> tuple[str, str]:
    return ("mark", "clear") if counts_up else ("spend", "restore")


def shown(gauge: Gauge) -> int:
    return gauge.used if gauge.counts_up else gauge.most - gauge.used


def level(gauge: Gauge) -> str:
    return f"{escape(gauge.name)} {shown(gauge)}/{gauge.most}"


def state(standing: Standing) -> list[str]:
    return [*map(level, standing.gauges), *map(escape, standing.effects)]
