"""The rulesets and systems that this host has: Innkeep's own, and those of its plug-ins."""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import NamedTuple

from innkeep_rules.kernel import Registry, System, choose
from innkeep_rules.registry import REGISTRY
from innkeep_rules.rulesets import RULESETS, AnyRuleset, Ruleset

PACKS = Path(__file__).parent / "packs"
MOST_RULESETS = 25
"""As many as one menu holds."""

_ID = re.compile(r"[a-z0-9_-]{1,40}:[a-z0-9_-]{1,40}")
_FAMILY = re.compile(r"[a-z0-9:_-]{1,80}")


class PluginError(Exception):
    """One line for the host. Nothing starts, since play without its rules would go wrong."""


class Installed(NamedTuple):
    rulesets: dict[str, AnyRuleset]
    registry: Registry


@cache
def installed() -> Installed:
    known, registry = {each.id: each for each in RULESETS}, REGISTRY
    for point in plugged_into("innkeep.rulesets"):
        with blamed_on(point):
            vet_ruleset(ruleset := point.load(), known.values())
            known[ruleset.id] = ruleset
    for point in plugged_into("innkeep.systems"):
        with blamed_on(point):
            _vet_system(system := point.load(), registry, known)
            registry = Registry(*registry.installed, system)
    return Installed(known, registry)


def rulesets() -> dict[str, AnyRuleset]:
    return installed().rulesets


def ruleset_named(typed: str) -> AnyRuleset:
    """By its id or its title. Raises Refused, with the choices, if it names none."""
    titles = {ruleset.title: ruleset for ruleset in rulesets().values()}
    return rulesets().get(typed) or choose(typed, titles, "ruleset")


def plugged_into(group: str) -> list[EntryPoint]:
    """In the order of their names, which is the order of their hooks."""
    return sorted(entry_points(group=group), key=lambda point: (point.name, point.value))


@contextmanager
def blamed_on(point: EntryPoint) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        said = " ".join(str(error).split()).rstrip(".")
        cause = said if isinstance(error, PluginError) else f"{type(error).__name__}: {said}"
        package = point.dist.name if point.dist else point.module
        raise PluginError(
            f"The plug-in {package} cannot be used ({point.group}, {point.value}): {cause}."
            " Mend it or uninstall it."
        ) from error


def vet_ruleset(ruleset: object, known: Collection[AnyRuleset]) -> None:
    if isinstance(ruleset, type) or not isinstance(ruleset, Ruleset):
        raise PluginError("it is not an object that meets the Ruleset contract")
    if not (_ID.fullmatch(ruleset.id) and _FAMILY.fullmatch(ruleset.family)):
        raise PluginError("its id must be like maker:game, and its family one such word")
    for other in known:
        if other.id == ruleset.id or other.title == ruleset.title:
            raise PluginError(f"{other.id} already has its id or its title")
    if len(known) >= MOST_RULESETS:
        raise PluginError(f"a host can have {MOST_RULESETS} rulesets")
    for pack in ruleset.packs:
        if not (PACKS / pack).exists():
            raise PluginError(f"its pack {pack} is missing")


def _vet_system(system: object, registry: Registry, known: dict[str, AnyRuleset]) -> None:
    """Under a ruleset that came with it, it may take over whatever it likes."""
    if not isinstance(system, System):
        raise PluginError("it is not a System")
    read = {domain.name for each in registry.installed for domain in each.domains}
    if taken := [each.name for each in system.domains if each.name in read]:
        raise PluginError(f"another system already reads [{taken[0]}]")
    for ruleset in filter(system.serves, known.values()):
        rivals = [each for each in registry.installed if each.serves(ruleset)]
        if ruleset not in RULESETS:
            rivals = [each for each in rivals if each not in REGISTRY.installed]
        if both := [kind for each in rivals for kind in each.handlers if kind in system.handlers]:
            raise PluginError(f"{both[0].__name__} is already handled under {ruleset.id}")
