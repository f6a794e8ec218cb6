"""A JSON Schema of a pack's TOML or JSON, with which an editor completes and checks fields."""

from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from innkeep_rules.kernel import Domain
from innkeep_rules.rulesets import DEFAULT, AnyRuleset
from innkeep_rules.vocabulary import NOTHING

from .describing import field_descriptions
from .installed import installed

_LIKE = {"type": "string", "description": "An entry to start from, such as items.longsword"}


class _AsWritten(GenerateJsonSchema):
    """Allows the short ways of writing a value, which are spelt out before a model sees it."""

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        if "json_schema_input_schema" in schema or full.get("type") == "object":
            return full
        # One item needs no brackets, and a word stands for a square or a table of one field.
        return {"anyOf": [full, full.get("items", {"type": "string"})]}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        table = super().model_schema(schema)
        model: Any = schema["cls"]
        for name, words in field_descriptions(model).items():
            if field := model.model_fields.get(name):
                table["properties"][field.alias or name]["description"] = words
        table["properties"]["like"] = _LIKE
        table.pop("required", None)  # Inside a copy, a table gives only what it changes.
        return table

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        return {"anyOf": super().tagged_union_schema(schema)["oneOf"]}

    def encode_default(self, dft: Any) -> Any:
        return {} if dft is NOTHING else super().encode_default(dft)

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def pack_schema(ruleset: AnyRuleset = DEFAULT) -> dict[str, Any]:
    domains = installed().registry.under(ruleset).domains
    entries, definitions = TypeAdapter.json_schemas(
        [(name, "validation", TypeAdapter(each.entry)) for name, each in domains.items()],
        schema_generator=_AsWritten,
    )
    for named_tuple in (each for each in definitions["$defs"].values() if "prefixItems" in each):
        named_tuple["type"] = ["array", "object"]
    return {
        "$schema": _AsWritten.schema_dialect,
        "title": "An Innkeep pack",
        "type": "object",
        "properties": {
            name: {"type": "object", "additionalProperties": entry | _whole(domains[name])}
            for (name, _), entry in entries.items()
        },
        "additionalProperties": False,
        **definitions,
    }


def _whole(domain: Domain[Any]) -> dict[str, Any]:
    """An entry is like another, or gives all that it needs. Its id will do for a name."""
    fields = domain.entry.model_fields.items()
    needed = [field.alias or key for key, field in fields if field.is_required() and key != "name"]
    return {"anyOf": [{"required": needed}, {"required": ["like"]}]}
