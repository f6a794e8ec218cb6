"""The base of every value in the rules."""

from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

M = TypeVar("M", bound="Model")
_NO_FIELDS: set[str] = set()
_PLAIN = frozenset({str, int, bool, float})


class Model(BaseModel):
    """An immutable value that refuses unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed."""
        # What `model_copy` does, at half its cost. An attack makes about twenty of these.
        copy = object.__new__(type(self))
        _set_dict(copy, self.__dict__ | changes)
        _set_fields_set(copy, self.__pydantic_fields_set__)
        _set_extra(copy, None)
        _set_private(copy, None)
        return copy


_set_dict, _set_fields_set, _set_extra, _set_private = (
    vars(BaseModel)[slot].__set__
    for slot in (
        "__dict__",
        "__pydantic_fields_set__",
        "__pydantic_extra__",
        "__pydantic_private__",
    )
)


def slimmed(model: M) -> M:
    """Without pydantic's note of which fields were given, a sixth of the catalogue's memory."""
    waiting: list[Any] = [model]
    for value in waiting:
        inside = value.values() if type(value) is dict else value if type(value) is tuple else ()
        if isinstance(value, Model):
            _set_fields_set(value, _NO_FIELDS)
            inside = value.__dict__.values()
        waiting += [each for each in inside if each and type(each) not in _PLAIN]
    return model


def complaint(error: ValidationError | ErrorDetails) -> str:
    """What a fault, or an error's first, says without pydantic's label on a validator's words."""
    fault = error.errors()[0] if isinstance(error, ValidationError) else error
    return fault["msg"].removeprefix("Value error, ")
