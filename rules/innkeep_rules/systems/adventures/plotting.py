"""Checking an adventure's plot: every scene can be reached, and every scene can be left."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from .schema import Adventure, Scene


def plot_faults(adventure: Adventure) -> Iterator[str]:
    """For an adventure whose exits all name scenes."""
    scenes = adventure.scenes
    if not scenes[adventure.defeat].ending:
        yield f"defeat: “{adventure.defeat}” must be an ending"
    reached = _reached(adventure)
    yield from (f"scenes.{key}: nothing leads here" for key in scenes if key not in reached)
    try:
        TopologicalSorter({key: [r.to for r in s.next] for key, s in scenes.items()}).prepare()
    except CycleError as cycle:
        circle = cycle.args[1][::-1]
        yield f"scenes.{circle[0]}.next: it goes round without asking anyone: {' → '.join(circle)}"
        return
    finishing = _finishing(adventure)
    for key in scenes:
        if key not in finishing:
            yield f"scenes.{key}: it is a dead end; no ending is sure to be open from here"


def _reached(adventure: Adventure) -> set[str]:
    found = [adventure.opening, adventure.defeat]
    for key in found:
        found += {to for _, to in adventure.exits(adventure.scenes[key])}.difference(found)
    return set(found)


def _finishing(adventure: Adventure) -> set[str]:
    found: set[str] = set()
    while more := [
        key
        for key, scene in adventure.scenes.items()
        if key not in found and _leads_into(adventure, scene, found)
    ]:
        found.update(more)
    return found


def _leads_into(adventure: Adventure, scene: Scene, goals: set[str]) -> bool:
    """Whatever the flags are. A roll can be tried again, but nobody should have to lose a fight."""
    if scene.choices:
        return any(key in goals for key, choice in scene.choices.items() if not choice.when)
    if scene.trial:
        return not goals.isdisjoint((scene.trial.passed, scene.trial.failed))
    return goals.issuperset(to for _, to in adventure.exits(scene))
