"""A roll table by itself, without the other tables that it may name."""

from pathlib import Path

from innkeep_rules.kernel import Refused, choose
from innkeep_rules.registry import REGISTRY
from innkeep_rules.systems.tables import TABLES, RollTable

from .faults import ContentError
from .layers import Layer
from .loading import laid


def table_in(file: Path, name: str = "") -> RollTable:
    layer = laid(Layer.empty(REGISTRY), [file])
    if layer.faults:
        raise ContentError(layer.faults)
    tables = {table.name: table for table in layer.catalogue[TABLES].values()}
    if not tables:
        raise Refused(f"{file}: it holds no roll table; `innkeep content validate` reads it")
    if len(tables) > 1 and not name:
        raise Refused(f"{file}: it holds {', '.join(tables)}; choose one with --name")
    table = choose(name, tables, "table") if len(tables) > 1 else next(iter(tables.values()))
    if faults := [f"{file}: {fault}" for fault in table.misnumbered()]:
        raise ContentError(faults)
    return table
