"""The rows of the benchmark, and how they are printed."""

import json
from collections.abc import Callable
from typing import NamedTuple

import typer
from rich.console import Console
from rich.table import Table

from . import autocomplete, command, dice, engine, maps, world


class Target(NamedTuple):
    measure: Callable[[], float]
    unit: str
    must: float
    goal: float


TARGETS = {
    "dice": Target(dice.dice, "d20's time", 0.33, 0.2),
    "dice_fresh": Target(dice.dice_fresh, "d20's time", 0.5, 0.33),
    "attack": Target(engine.attack, "d20 rolls", 42, 21),
    "fireball": Target(engine.fireball, "d20 rolls", 85, 42),
    "command": Target(command.command, "bare replies", 4, 3),
    "command_spread": Target(command.command_spread, "bare replies", 4, 3),
    "tick": Target(world.tick, "a small server's time", 1.3, 1.1),
    "tick_cost": Target(world.tick_cost, "d20 rolls", 15, 6),
    "catch_up": Target(world.catch_up, "a minute's time", 3, 1.5),
    "autocomplete": Target(autocomplete.autocomplete, "bare replies", 5, 3),
    "map": Target(maps.redraw, "plain Pillow's time", 0.5, 0.25),
}


def report(names: list[str], *, as_json: bool) -> None:
    rows = {name: (TARGETS[name], round(TARGETS[name].measure(), 3)) for name in names}
    if as_json:
        described = {n: {"ratio": r, "must": t.must, "goal": t.goal} for n, (t, r) in rows.items()}
        typer.echo(json.dumps(described))
        return
    table = Table("Row", "Ratio", "Of", "Must", "Goal", "Meets")
    for name, (target, ratio) in rows.items():
        meets = "goal" if ratio <= target.goal else "must" if ratio <= target.must else "neither"
        table.add_row(
            name, f"{ratio:g}", target.unit, f"{target.must:g}", f"{target.goal:g}", meets
        )
    Console().print(table)
