"""The base of what the rules make for themselves: records, events, frames and their parts.

A blow makes dozens, so they are msgspec's structs, which are not checked as they are made: mypy
does that. Pydantic checks them as they are read back, just as it does a `Model`.
"""

from functools import cache
from typing import TYPE_CHECKING, Any, Self, dataclass_transform

from msgspec import NODEFAULT, Raw, Struct, StructMeta, json, structs
from pydantic import BaseModel, GetCoreSchemaHandler, TypeAdapter
from pydantic_core import core_schema


class ByKeyword(StructMeta):
    """Unlike its other options, msgspec does not hand this one down to subclasses."""

    def __new__(cls, *definition: Any, **options: Any) -> "ByKeyword":
        return super().__new__(cls, *definition, kw_only=True, **options)


class Storable:
    """For a struct that is saved. A field that still has its default is left out."""

    __slots__ = ()

    @classmethod
    def from_stored(cls, text: str | bytes) -> Self:
        return cls._format().validate_json(text)

    @classmethod
    def from_plain(cls, data: object) -> Self:
        return cls._format().validate_python(data)

    def as_stored(self) -> str:
        return _encode(self).decode()

    def as_plain(self: Self) -> dict[str, Any]:
        plain: dict[str, Any] = self._format().dump_python(self, mode="json", exclude_defaults=True)
        return plain

    @classmethod
    @cache
    def _format(cls) -> TypeAdapter[Self]:
        return TypeAdapter(cls)

    @classmethod
    def __get_pydantic_core_schema__(
        cls: Any, _source: type, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        fields = {each.name: _schema_of(each, handler) for each in structs.fields(cls)}
        table = core_schema.typed_dict_schema(fields, extra_behavior="forbid")
        return core_schema.no_info_wrap_validator_function(
            lambda given, check: given if isinstance(given, cls) else cls(**check(given)),
            table,
            serialization=core_schema.plain_serializer_function_ser_schema(
                structs.asdict, return_schema=table
            ),
        )


@dataclass_transform(frozen_default=True)
class Bundle(Struct, frozen=True):
    """Like a named tuple, in a third of the time."""

    if TYPE_CHECKING:

        def but(self, **changes: object) -> Self:
            """A copy with some fields changed."""

    else:
        but = Struct.__replace__


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Value(Storable, Bundle, metaclass=ByKeyword, gc=False, omit_defaults=True):
    """It never changes, and so is never part of a cycle."""


def _schema_of(
    each: structs.FieldInfo, handler: GetCoreSchemaHandler
) -> core_schema.TypedDictField:
    schema = handler.generate_schema(each.type)
    if each.default is not NODEFAULT:
        schema = core_schema.with_default_schema(schema, default=each.default)
    elif not each.required:
        schema = core_schema.with_default_schema(schema, default_factory=each.default_factory)
    return core_schema.typed_dict_field(schema, required=each.required)


def _written_by_pydantic(model: BaseModel) -> Raw:
    return Raw(model.__pydantic_serializer__.to_json(model, exclude_defaults=True))


_encode = json.Encoder(enc_hook=_written_by_pydantic).encode
