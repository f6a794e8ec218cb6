"""The rows of the benchmark, and how they are printed."""

import json
from collections.abc import Callable
from typing import NamedTuple

import typer
from rich.console import Console
from rich.table import Table

from . import autocomplete, command, crowd, dice, engine, lone, maps, world


class Target(NamedTuple):
    measure: Callable[[], float]
    unit: str
    must: float | None = None
    goal: float | None = None
    """Only a ratio has one."""

    def verdict(self, figure: float) -> str:
        if self.goal is not None and figure <= self.goal:
            return "goal"
        return "" if self.must is None else "must" if figure <= self.must else "neither"

    def described(self, figure: float) -> dict[str, object]:
        if self.goal is None:
            return {"value": figure, "unit": self.unit, "must": self.must}
        return {"ratio": figure, "must": self.must, "goal": self.goal}


TARGETS = {
    "dice": Target(dice.dice, "d20's time", 0.33, 0.2),
    "dice_fresh": Target(dice.dice_fresh, "d20's time", 0.5, 0.33),
    "attack": Target(engine.attack, "d20 rolls", 42, 21),
    "fireball": Target(engine.fireball, "d20 rolls", 85, 42),
    "command": Target(command.command, "bare replies", 4, 3),
    "command_spread": Target(command.command_spread, "bare replies", 4, 3),
    "big_server": Target(command.big_server, "a small server's time", 1.3, 1.1),
    "tick": Target(world.tick, "a small server's time", 1.3, 1.1),
    "tick_cost": Target(world.tick_cost, "d20 rolls", 15, 6),
    "catch_up": Target(world.catch_up, "a minute's time", 3, 1.5),
    "autocomplete": Target(autocomplete.autocomplete, "bare replies", 5, 3),
    "map": Target(maps.redraw, "plain Pillow's time", 0.5, 0.25),
    "start": Target(lone.start, "s", 2),
    "idle_memory": Target(lone.idle_memory, "MiB", 130),
    "loop_hold": Target(lone.loop_hold, "ms", 50),
    "crowd_idle": Target(lambda: crowd.figures().idle_opens, "files opened", 0),
    "crowd_memory": Target(lambda: crowd.figures().mebibytes, "MiB", 400),
    "crowd_files": Target(lambda: crowd.figures().descriptors, "descriptors", 1024),
    "crowd_lost": Target(lambda: crowd.figures().lost, "commands", 0),
    "crowd_late": Target(lambda: crowd.figures().late, "commands", 0),
    "crowd_p99": Target(lambda: crowd.figures().p99, "ms"),
    "crowd_ticks": Target(lambda: crowd.figures().unseen_ticks, "ticks merged"),
    "crowd_cpu": Target(lambda: crowd.figures().cores, "cores"),
}


def report(names: list[str], *, as_json: bool) -> None:
    rows = {name: (TARGETS[name], round(TARGETS[name].measure(), 3)) for name in names}
    if as_json:
        typer.echo(json.dumps({name: t.described(figure) for name, (t, figure) in rows.items()}))
        return
    table = Table("Row", "Measured", "In", "Must", "Goal", "Meets")
    for name, (target, figure) in rows.items():
        must, goal = ("" if each is None else f"{each:g}" for each in (target.must, target.goal))
        table.add_row(name, f"{figure:g}", target.unit, must, goal, target.verdict(figure))
    Console().print(table)
