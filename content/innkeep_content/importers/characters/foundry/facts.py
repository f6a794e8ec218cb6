"""An actor's values by path, with its active effects laid over them.

Whatever changes a path that no reader asks for is thereby known not to have been understood.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from innkeep_content.importers.characters.common import AURA, label
from innkeep_rules.dice import DiceError, parse
from innkeep_rules.kernel import slug

from .schema import Actor, Change, Effect, Item

GEAR = ("weapon", "equipment", "consumable", "tool", "loot", "container", "backpack")

_MODES = {0: "custom", 1: "multiply", 2: "add", 3: "downgrade", 4: "upgrade", 5: "override"}
_DEEPEST = 6
_LONGEST_FORMULA = 200
_REFERENCE = re.compile(r"@([\w.-]*\w)")
_EXTREME = re.compile(r"(max|min)\(([^()]*)\)")
_BONUS = re.compile(r"(^|\.)bonus(es)?(\.|$)")
_HARMLESS = re.compile(r"tools\.|traits\.languages|.*\.roll\.mode$|ATL\.|token\.")
_NUMERIC_FLAGS = (
    "jackOfAllTrades",
    "remarkableAthlete",
    "observantFeat",
    "weaponCriticalThreshold",
)


class Facts:
    def __init__(self, actor: Actor) -> None:
        self.values = dict(_flat(actor.system, ""))
        self.values |= _flat(actor.flags.get("dnd5e"), "flags.dnd5e")
        self.names: dict[str, int] = {}
        """What formulas can refer to."""
        self.doubts: list[str] = []
        self.skipped: list[str] = []
        self._asked: set[str] = set()
        self._changes: dict[str, list[tuple[str, Change]]] = defaultdict(list)
        for effect in (each for each in self._at_work(actor) if AURA not in each.name):
            for change in (*effect.changes, *effect.system.changes):
                self._changes[change.key.removeprefix("system.")].append((effect.name, change))

    def number(self, path: str, default: int = 0) -> int:
        total = self.worked_out(self.values.get(path, default), path)
        by_mode = sorted(self._ask(path), key=lambda each: _rank(each[1]))
        for source, change in by_mode:
            amount = self.worked_out(change.value, source)
            match _mode(change):
                case "add" | "custom":
                    total += amount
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

    def words(self, path: str) -> list[str]:
        own = self.values.get(path)
        added = [change.value for _, change in self._ask(path)]
        return [
            label(str(each)) for each in (*(own[:100] if isinstance(own, list) else ()), *added)
        ]

    def worked_out(self, formula: object, source: str) -> int:
        """Nothing, and a doubt, if it has dice or a name that is not known."""
        text = str(formula).strip().removeprefix("+") or "0"
        if len(text) <= _LONGEST_FORMULA:
            plain = _REFERENCE.sub(lambda name: f"({self.names.get(name[1], '?')})", text)
            plain = _EXTREME.sub(_kept, re.sub(r"\((-?\d+)\)", r"\1", plain))
            try:
                if (found := parse(plain.replace("floor(", "(")).constant) is not None:
                    return found
            except DiceError:
                pass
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

    def _at_work(self, actor: Actor) -> Iterator[Effect]:
        """Older versions copy an item's effects to the actor, and the copy is the one to trust."""
        items = {item.id: item for item in actor.items}
        copied = set()
        for effect in actor.effects:
            item = items.get(effect.origin.rpartition(".")[2]) if effect.origin else None
            copied.add((item and item.id, effect.name))
            if effect.disabled or (item and not _is_in_use(item)):
                continue
            if effect.statuses or any(vars(effect.duration).values()):
                self.skipped.append(f"{effect.name} (a passing effect)")
            else:
                yield effect
        for item in (each for each in actor.items if _is_in_use(each) and each.name != AURA):
            for effect in item.effects:
                if effect.disabled or (item.id, effect.name) in copied:
                    continue
                if effect.type == "enchantment" and effect.origin and item.type in GEAR:
                    self.doubts.append(
                        f"{item.name}: the enchantment {effect.name} was not counted."
                    )
                elif effect.transfer and effect.type != "enchantment":
                    yield effect


def scales(item: Item, level: int) -> Iterator[tuple[str, int]]:
    """The columns of a class's table at a level, under the names that formulas use."""
    owner = item.system.identifier or slug(item.name)
    for each in item.system.advancement:
        reached = [at for at in each.configuration.scale if at <= level]
        value = each.configuration.scale[max(reached)].get("value") if reached else 0
        if each.type == "ScaleValue" and isinstance(value, int):
            name = f"scale.{owner}.{each.configuration.identifier or slug(each.title)}"
            yield from ((name, value), (f"{name}.value", value))


def _is_in_use(item: Item) -> bool:
    return item.type not in GEAR or (item.system.equipped and item.is_awake)


def _mode(change: Change) -> str:
    return change.type or _MODES.get(2 if change.mode is None else change.mode, "")


def _rank(change: Change) -> int:
    """Foundry's default priority."""
    return next((rank for rank, mode in _MODES.items() if mode == _mode(change)), 0)


def _kept(extreme: re.Match[str]) -> str:
    return f"({extreme[2]}){'kh1' if extreme[1] == 'max' else 'kl1'}"


def _flat(value: object, path: str) -> Iterator[tuple[str, Any]]:
    if not isinstance(value, dict):
        yield path, value
    elif path.count(".") < _DEEPEST:
        for key, inner in value.items():
            yield from _flat(inner, f"{path}.{key}" if path else key.replace(".", "_") or "_")
