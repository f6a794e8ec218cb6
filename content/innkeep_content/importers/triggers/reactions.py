"""The `args` of each named reaction, and the op that they stand for."""

from abc import abstractmethod
from typing import Annotated, Any, Self

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, model_validator

from innkeep_content.importers.sources import slugged
from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.systems.traps.spawning import MOST_AT_ONCE
from innkeep_rules.vocabulary import DamageType, Formula, Id, Op, ops

_SHORT = {name: short for short, name in ABILITIES.items()}


def word(typed: Any) -> Any:
    """`Animal Handling` and `Wisdom` as the vocabulary has them: `animal-handling` and `wis`."""
    if not isinstance(typed, str):
        return typed
    key = slugged(typed)
    return _SHORT.get(key, key)


def _whole(amount: Any) -> Any:
    return int(amount) if isinstance(amount, float) and amount.is_integer() else amount


def _not_negative(amount: str) -> str:
    if amount.strip().startswith("-"):
        raise ValueError("Damage cannot be negative; remove the minus sign")
    return amount


Worded = BeforeValidator(word)
Dc = Annotated[int, Field(ge=1, le=40)]


class Reaction(Model):
    @abstractmethod
    def op(self) -> Op: ...

    @staticmethod
    @abstractmethod
    def args_of(op: Op) -> dict[str, Any] | None:
        """For an op of its kind. They may leave something of it out."""


class ApplyDamage(Reaction):
    amount: Annotated[Formula, BeforeValidator(_whole), AfterValidator(_not_negative)]
    type: Annotated[DamageType | None, Worded] = Field(
        default=None, validation_alias=AliasChoices("type", "damage_type")
    )
    save: Annotated[Ability | None, Worded] = None
    """For half."""
    dc: Dc | None = None

    @model_validator(mode="after")
    def _has_a_whole_save(self) -> Self:
        if (self.save is None) != (self.dc is None):
            raise ValueError('A save for half needs both, as in "save": "dex", "dc": 13')
        return self

    def op(self) -> Op:
        damage = ops.Damage(damage=self.amount, type=self.type)
        return ops.Save(save=self.save, dc=self.dc, half=damage) if self.save else damage

    @staticmethod
    def args_of(op: Op) -> dict[str, Any] | None:
        match op:
            case ops.Damage():
                return {"amount": plain(op.damage), "type": op.type}
            case ops.Save(half=[ops.Damage() as damage]):
                return {
                    **(ApplyDamage.args_of(damage) or {}),
                    "save": op.save[0],
                    "dc": plain(op.dc),
                }
        return None


class AlertGamemaster(Reaction):
    message: str = Field(min_length=1, max_length=500)

    def op(self) -> Op:
        return ops.Alert(alert=self.message)

    @staticmethod
    def args_of(op: Op) -> dict[str, Any] | None:
        return {"message": op.alert} if isinstance(op, ops.Alert) else None


class MoveEntity(Reaction):
    square: Id

    def op(self) -> Op:
        return ops.Move(move="teleport", square=self.square)

    @staticmethod
    def args_of(op: Op) -> dict[str, Any] | None:
        return {"square": op.square} if isinstance(op, ops.Move) else None


class RevealArea(Reaction):
    squares: str = Field(max_length=200)

    def op(self) -> Op:
        return ops.Reveal(reveal=self.squares)

    @staticmethod
    def args_of(op: Op) -> dict[str, Any] | None:
        return {"squares": op.reveal} if isinstance(op, ops.Reveal) else None


class SpawnEntity(Reaction):
    monster: Annotated[Id, Worded]
    count: int = Field(default=1, ge=1, le=MOST_AT_ONCE)
    square: Id | None = None

    def op(self) -> Op:
        return ops.Spawn(spawn=self.monster, count=self.count, square=self.square)

    @staticmethod
    def args_of(op: Op) -> dict[str, Any] | None:
        if isinstance(op, ops.Spawn):
            return {"monster": op.spawn, "count": plain(op.count), "square": op.square}
        return None


REACTIONS: dict[str, type[Reaction]] = {kind.__name__: kind for kind in Reaction.__subclasses__()}
ANY_OP = "Op"
"""The reaction whose `args` are an op as content writes it."""


def plain(formula: str) -> int | str:
    return int(formula) if formula.isdecimal() else formula
