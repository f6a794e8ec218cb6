"""An actor's values by path, with its active effects laid over them.

Whatever changes a path that no reader asks for is thereby known not to have been understood.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from innkeep_content.importers.characters.common import Remarks, label
from innkeep_rules.dice import DiceError, parse
from innkeep_rules.kernel import slug

from . import effects
from .schema import GEAR, MODES, Actor, Change, Item

_MOVED = {
    r"rolls\.(attack|damage)\.(\w+)\.bonus": r"bonuses.\2.\1",
    r"rolls\.ability\.(\w+)\.bonus": r"bonuses.abilities.\1",
    r"(abilities\.\w+)\.(save|check)\.roll\.bonus": r"\1.bonuses.\2",
    r"(attributes\.init)\.roll\.bonus": r"\1.bonus",
    r"(attributes\.movement)\.speed": r"\1.walk",
    r"(attributes\.(?:movement|senses))\.(?:speeds|ranges)\.(\w+)": r"\1.\2",
}
"""From where later versions keep a value to where earlier ones did, and readers ask for it."""
_ANY_MOVED = re.compile("|".join(_MOVED))
_FEET_IN_A_METRE = 5 / 1.5
_MOST_LISTED = 100
_DEEPEST = 6
_LONGEST_FORMULA = 200
_REFERENCE = re.compile(r"@([\w.-]*\w)")
_EXTREME = re.compile(r"(max|min)\(([^()]*)\)")
_FLOOR = re.compile(r"floor\(((?:[^()]|\([^()]*\))*)\)")
_BONUS = re.compile(r"(^|\.)bonus(es)?(\.|$)")
_HARMLESS = re.compile(r"tools\.|traits\.languages|.*\.roll\.mode$|ATL\.|token\.")
_NUMERIC_FLAGS = (
    "jackOfAllTrades",
    "remarkableAthlete",
    "observantFeat",
    "weaponCriticalThreshold",
)


class Facts(Remarks):
    def __init__(self, actor: Actor) -> None:
        super().__init__()
        self.values = {_as_asked(path): value for path, value in _flat(actor.system, "")}
        self.values |= _flat(actor.flags.get("dnd5e"), "flags.dnd5e")
        self.names: dict[str, int] = {}
        """What formulas can refer to."""
        self._asked: set[str] = set()
        self._changes: dict[str, list[tuple[str, Change]]] = defaultdict(list)
        for item in actor.having(*GEAR):
            effects.enchant(item, self)
        for effect in effects.at_work(actor, self):
            for change in effect.every_change:
                path = _as_asked(change.key.removeprefix("system."))
                self._changes[path].append((effect.name, change))

    def number(self, path: str, default: int = 0) -> int:
        total = self.worked_out(self.values.get(path, default), path)
        by_mode = sorted(self._ask(path), key=lambda each: _rank(each[1]))
        for source, change in by_mode:
            amount = self.worked_out(change.value, source)
            match change.how:
                case "add" | "custom":
                    total += amount
                case "subtract":
                    total -= amount
                case "override":
                    total = amount
                case "upgrade":
                    total = max(total, amount)
                case "downgrade":
                    total = min(total, amount)
                case _:
                    self._doubt(source, path)
        return total

    def word(self, path: str) -> str:
        changes = self._ask(path)
        return str(changes[-1][1].value if changes else self.values.get(path, ""))

    def is_set(self, path: str) -> bool:
        return self.word(path).lower() not in ("", "0", "false")

    def listed(self, path: str) -> list[Any]:
        own = self.values.get(path)
        added = [change.value for _, change in self._ask(path)]
        return [*(own if isinstance(own, list) else ()), *added][:_MOST_LISTED]

    def words(self, path: str) -> list[str]:
        return [label(str(each)) for each in self.listed(path)]

    def worked_out(self, formula: object, source: str) -> int:
        """Nothing, and a doubt, if it has dice or a name that is not known."""
        text = str(formula).strip().removeprefix("+") or "0"
        if len(text) <= _LONGEST_FORMULA:
            plain = _REFERENCE.sub(lambda name: f"({self.names.get(name[1], '?')})", text)
            plain = _EXTREME.sub(_kept, re.sub(r"\((-?\d+)\)", r"\1", plain))
            with suppress(DiceError):
                if (found := parse(_FLOOR.sub(r"((\1) // 1)", plain)).constant) is not None:
                    return found
        self.doubts.append(f"{label(source)}: “{label(text)}” was not counted.")
        return 0

    def doubt_the_rest(self) -> None:
        for path, changes in self._changes.items():
            if path not in self._asked and not _HARMLESS.match(path):
                for source, _ in changes:
                    self._doubt(source, path)
        for path, value in self.values.items():
            matters = _BONUS.search(path) or path.endswith(_NUMERIC_FLAGS)
            if matters and value not in (0, "0", []) and path not in self._asked:
                self._doubt("The sheet", path)

    def _ask(self, path: str) -> list[tuple[str, Change]]:
        self._asked.add(path)
        return self._changes.get(path, [])

    def _doubt(self, source: str, path: str) -> None:
        self.doubts.append(f"{source or 'An effect'} changes {label(path)}, which was not counted.")


def in_feet(distance: object, units: object) -> object:
    """A formula is left as it is."""
    if units == "m" and re.fullmatch(r"[0-9]{1,4}(\.[0-9]+)?", str(distance)):
        return round(float(str(distance)) * _FEET_IN_A_METRE)
    return distance


def scales(item: Item, level: int) -> Iterator[tuple[str, int]]:
    """The columns of a class's table at a level, under the names that formulas use."""
    for each in item.system.advancement:
        reached = [at for at in each.configuration.scale if at <= level]
        value = each.configuration.scale[max(reached)].get("value") if reached else 0
        if each.type == "ScaleValue" and re.fullmatch("-?[0-9]{1,9}", str(value)):
            name = f"scale.{item.identifier}.{each.configuration.identifier or slug(each.title)}"
            yield from dict.fromkeys((name, f"{name}.value"), int(str(value))).items()


def _as_asked(path: str) -> str:
    if not _ANY_MOVED.fullmatch(path):
        return path
    return next(
        found.expand(old) for new, old in _MOVED.items() if (found := re.fullmatch(new, path))
    )


def _rank(change: Change) -> int:
    return MODES.index(change.how if change.how in MODES else "add")


def _kept(extreme: re.Match[str]) -> str:
    return f"({extreme[2]}){'kh1' if extreme[1] == 'max' else 'kl1'}"


def _flat(value: object, path: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(value, dict):
        yield path, value
    elif path.count(".") < _DEEPEST:
        for key, inner in value.items():
            yield from _flat(inner, f"{path}.{key}" if path else key.replace(".", "_") or "_")
