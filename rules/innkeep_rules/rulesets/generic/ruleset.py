from collections.abc import Callable, Mapping
from copy import copy
from typing import Self

from innkeep_rules.dice import Dice

from .checks import Check, Kind, Result, read_method
from .formulas import bounded, key_of, worked_out
from .game import Game

Source = Mapping[str, int]
"""Attributes, by their keys."""


class Generic:
    """A subclass with packs of its own is a new ruleset, with these commands and cards."""

    id = "innkeep:generic"
    title = "Generic"
    schema_version = 1
    family = "generic"
    packs: tuple[str, ...] = ("generic/d20.toml",)
    game = Game()

    def playing(self, game: Game) -> Self:
        (bound := copy(self)).game = game
        return bound

    @property
    def kind_of_check(self) -> Kind:
        return read_method(self.game.check).kind

    def validate(self, source: Mapping[str, object]) -> Source:
        """An attribute that is left out has its usual value."""
        given, valid = {key_of(name): value for name, value in source.items()}, {}
        for name, (low, high, usual) in self.game.ranges().items():
            value = given.pop(key_of(name), usual)
            if not (type(value) is int and low <= value <= high):
                raise ValueError(f"{name} runs from {low} to {high}, so it cannot be {value}.")
            valid[key_of(name)] = value
        if given:
            known = ", ".join(self.game.attributes) or "none"
            raise ValueError(f"There is no attribute “{next(iter(given))}”. This game has {known}.")
        return valid

    def derive(
        self, source: Source, adjust: Callable[[str, int], int] = lambda _key, value: value
    ) -> Mapping[str, int]:
        """`adjust` changes each value before any formula uses it, as effects do."""
        values: dict[str, int] = {}
        for name, limits in self.game.ranges().items():
            key = key_of(name)
            values[key] = bounded(adjust(key, source.get(key, limits.usual)))
        for name, formula in self.game.formulas():
            key = key_of(name)
            values[key] = bounded(adjust(key, worked_out(formula, values)))
        return values

    def resolve_check(self, check: Check, dice: Dice) -> Result:
        return read_method(self.game.check).resolve(check, dice)
