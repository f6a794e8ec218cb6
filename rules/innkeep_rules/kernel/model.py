"""The base of every value in the rules."""

from functools import cache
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
        """A copy with some fields changed. They are not checked."""
        return _holding(type(self), self.__dict__ | changes)

    @classmethod
    def unchecked(cls, **fields: object) -> Self:
        """For what every blow makes, from values that already have their fields' exact types."""
        return _holding(cls, _defaults(cls) | fields)


def _holding(kind: type[M], fields: dict[str, object]) -> M:
    """What `model_copy` and `model_construct` do, at a fraction of their cost."""
    model = _new(kind)
    _set_dict(model, fields)
    _set_fields_set(model, _NO_FIELDS)
    _set_extra(model, None)
    _set_private(model, None)
    return model


@cache
def _defaults(kind: type[Model]) -> dict[str, object]:
    fields = kind.model_fields.items()
    return {name: field.get_default(call_default_factory=True) for name, field in fields}


_new = object.__new__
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
