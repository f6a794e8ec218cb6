"""The base of every value in the rules."""

from functools import cache
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

M = TypeVar("M", bound="Model")
_NO_FIELDS: set[str] = set()
_NO_NOTES = {
    "__pydantic_fields_set__": _NO_FIELDS,
    "__pydantic_extra__": None,
    "__pydantic_private__": None,
}
_PLAIN = frozenset({str, int, bool, float})

_new = object.__new__
_set_fields = vars(BaseModel)["__dict__"].__set__


class Model(BaseModel):  # noqa: PLW1641  pydantic gives each frozen model its hash.
    """An immutable value that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. They are not checked."""
        _set_fields(copy := _new(type(self)), self.__dict__ | changes)
        return copy

    @classmethod
    def unchecked(cls, **fields: object) -> Self:
        """For what every blow makes, from values that already have their fields' exact types."""
        _set_fields(model := _new(cls), _defaults(cls) | fields)
        return model

    if not TYPE_CHECKING:  # Or any misspelt field would pass.

        def __getattr__(self, name: str) -> Any:
            """`but` and `unchecked` leave pydantic's notes unset, which halves their cost."""
            return _NO_NOTES[name] if name in _NO_NOTES else super().__getattr__(name)

    def __eq__(self, other: object) -> bool:
        """By the fields alone, and so without reading those notes."""
        if type(other) is not type(self):
            return NotImplemented
        ours, theirs = self.__dict__, other.__dict__
        for name in _defaults(type(self)):
            if ours[name] is not theirs[name] and ours[name] != theirs[name]:
                return False
        return True


@cache
def _defaults(kind: type[Model]) -> dict[str, object]:
    fields = kind.model_fields.items()
    return {name: field.get_default(call_default_factory=True) for name, field in fields}


def slimmed(model: M) -> M:
    """Without pydantic's note of which fields were given, a sixth of the catalogue's memory."""
    waiting: list[Any] = [model]
    for value in waiting:
        inside = value.values() if type(value) is dict else value if type(value) is tuple else ()
        if isinstance(value, Model):
            object.__setattr__(value, "__pydantic_fields_set__", _NO_FIELDS)
            inside = value.__dict__.values()
        waiting += [each for each in inside if each and type(each) not in _PLAIN]
    return model


def complaint(error: ValidationError | ErrorDetails) -> str:
    """What a fault, or an error's first, says without pydantic's label on a validator's words."""
    fault = error.errors()[0] if isinstance(error, ValidationError) else error
    return fault["msg"].removeprefix("Value error, ")
