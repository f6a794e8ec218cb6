"""The base of what people write: content, uploads and intents."""

from typing import Any, Self, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

M = TypeVar("M", bound="Model")
_NO_FIELDS: set[str] = set()
_PLAIN = frozenset({str, int, bool, float})


class Model(BaseModel):
    """It is checked as it is made, refuses unknown keys, and never changes."""

    model_config = ConfigDict(frozen=True, extra="forbid", serialize_by_alias=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. They are not checked."""
        return self.model_copy(update=changes)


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
