"""What the sweep found, with the costliest paths first."""

import asyncio
import json
from collections import defaultdict
from statistics import mean
from typing import NamedTuple

import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from innkeep_bot.plugins import installed_features
from innkeep_bot.ui.features import Gallery

from . import script
from .meter import Cost, Sample
from .running import Passes, swept
from .staging import BIG, NEW

_HEADINGS = "Path", "New: cold", "warm", "bare", "Big: cold", "warm", "bare", "Big ÷ new", "Held"
_KEY = "CPU time in ms, then in bare replies and their ratio. Held is the loop's longest wait."


class Figures(NamedTuple):
    """Of one path on one server, in milliseconds."""

    cold: float
    """Its first use after the restart."""
    warm: float
    """The mean of the second pass. A path that only the first reached has the mean of that."""
    bare: float
    """That, in bare replies."""
    held: float


def sweep(*, as_json: bool) -> None:
    new, big = (asyncio.run(swept(size)) for size in (NEW, BIG))
    on_new, on_big = figures(new), figures(big)
    worst_first = sorted(on_new | on_big, key=lambda path: -(on_new | on_big)[path].warm)
    rows = {path: _row(on_new.get(path), on_big.get(path)) for path in worst_first}
    samples = [*new.cold, *new.warm, *big.cold, *big.warm]
    missed = {"new": untimed(new), "big": untimed(big)}
    faults = {each.path: each.cost.faults for each in samples if each.cost.faults}
    if as_json:
        found = {"bare_ms": big.bare, "paths": rows, "not_timed": missed, "faults": faults}
        typer.echo(json.dumps(found))
        return
    table = Table(*(Column(each, overflow="fold") for each in _HEADINGS), caption=_KEY, box=None)
    for path, row in rows.items():
        table.add_row(Text(path), *("" if each is None else f"{each:.1f}" for each in row.values()))
    Console().print(table)
    complaints = {f"Not timed on the {server} server": each for server, each in missed.items()}
    for heading, reasons in (complaints | {"Failed": faults}).items():
        for path, why in reasons.items():
            typer.echo(f"{heading}: {path}: {why}")


def figures(passes: Passes) -> dict[str, Figures]:
    """A refusal is not timed."""
    cold, warm = _costs(passes.cold), _costs(passes.warm)
    return {
        path: Figures(
            cold=(warm | cold)[path][0].cpu,
            warm=(usual := mean(cost.cpu for cost in costs)),
            bare=usual / passes.bare,
            held=max(cost.held for cost in (*cold.get(path, ()), *costs)),
        )
        for path, costs in (cold | warm).items()
    }


def _costs(samples: list[Sample]) -> dict[str, list[Cost]]:
    costs = defaultdict(list)
    for sample in samples:
        if not sample.refusal:
            costs[sample.path].append(sample.cost)
    return costs


def _row(new: Figures | None, big: Figures | None) -> dict[str, float | None]:
    row: dict[str, float | None] = {}
    for server, found in (("new", new), ("big", big)):
        row[f"{server}_cold_ms"] = found.cold if found else None
        row[f"{server}_ms"] = found.warm if found else None
        row[f"{server}_bare"] = found.bare if found else None
    row["ratio"] = big.bare / new.bare if new and big else None
    return row | {"held_ms": max(each.held for each in (new, big) if each)}


def untimed(passes: Passes) -> dict[str, str]:
    """Each command, control, form and verb that has no figure, and why."""
    gallery, timed = Gallery(installed_features()), figures(passes)
    paths = [
        *map("/{}".format, passes.commands),
        *map("[{}]".format, gallery.controls),
        *map("form {}".format, gallery.forms),
        *map("innkeep {}".format, script.verbs()),
    ]
    refusals = {each.path: each.refusal for each in (*passes.cold, *passes.warm)}
    never = "No line of the script reaches it."
    return {path: refusals.get(path, never) for path in paths if path not in timed}
