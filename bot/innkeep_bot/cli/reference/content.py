"""The page of every table and field that a pack can have."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from inspect import cleandoc, get_annotations
from typing import get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from innkeep_content.describing import field_descriptions
from innkeep_rules.registry import REGISTRY
from innkeep_rules.rulesets import DEFAULT
from innkeep_rules.rulesets.generic import Generic
from innkeep_rules.vocabulary.ops import Step
from innkeep_rules.vocabulary.terms import TAGS

from .kinds import WORD_LISTS, models_in, told
from .markdown import document, one_of, table

Headings = dict[type[BaseModel], str]

_OPENING = """\
Every table and field that a pack can have. [Writing content](../authors/README.md) shows how
they are used. Fields in bold are needed, unless the entry is `like` another. Where no default
is shown, it is empty, false or 0. A tick is 3 seconds."""
_SITUATION = "What a [condition](../authors/words.md#conditions) can ask about what is happening:"
_OPS = "An op is one thing that happens. Its kind is told by its first field, such as `damage`."


def page() -> str:
    tables = {
        title: {name: each.entry for name, each in sorted(REGISTRY.under(ruleset).domains.items())}
        for title, ruleset in (("D&D", DEFAULT), ("Generic", Generic()))
    }
    headings = _headings(model for each in tables.values() for model in each.values())
    blocks = []
    for title, entries in tables.items():
        rows = ((f"`{name}`", told(model, headings)) for name, model in entries.items())
        blocks += [f"## Tables of a {title} pack", table(("Table", "Each entry is"), rows)]
    ops = [model for model in headings if Step in model.__bases__]
    blocks.append("## Entries and their parts")
    blocks += (b for model in headings if model not in ops for b in _section(model, headings))
    blocks += ["## Ops", _OPS, " · ".join(told(model, headings) for model in ops)]
    blocks += (block for model in ops for block in _section(model, headings))
    blocks.append("## Lists of words")
    blocks += (f"### {name}\n\n{one_of(get_args(each))}" for name, each in WORD_LISTS.items())
    blocks += ["### Situation words", _SITUATION, one_of(sorted(TAGS))]
    return document("Content reference", _OPENING, *blocks)


def _headings(entries: Iterable[type[BaseModel]]) -> Headings:
    """For them and all that they lead to, in order. Namesakes are told apart by their package."""
    models = list(dict.fromkeys(entries))
    for model in models:
        fields = model.model_fields.values()
        inner = (each for field in fields for each in models_in(field.rebuild_annotation()))
        models += [each for each in {*_bases(model), *inner} if each not in models]
    names = {model: model.__name__ + " op" * (Step in model.__bases__) for model in models}
    uses = Counter(names.values())
    for model in (each for each in models if uses[names[each]] > 1):
        names[model] += f" ({model.__module__.split('.')[-2]})"
    return dict(sorted(names.items(), key=lambda pair: pair[1]))


def _bases(model: type[BaseModel]) -> list[type[BaseModel]]:
    return [each for each in model.__bases__ if getattr(each, "__pydantic_fields__", None)]


def _section(model: type[BaseModel], headings: Headings) -> Iterator[str]:
    yield f"### {headings[model]}"
    yield cleandoc(model.__doc__ or "")
    if bases := _bases(model):
        yield f"It has the fields of {' and '.join(told(base, headings) for base in bases)} too."
    own, meanings = get_annotations(model), field_descriptions(model)
    rows = (
        (
            f"**`{field.alias or name}`**" if field.is_required() else f"`{field.alias or name}`",
            told(field.rebuild_annotation(), headings),
            _default(field),
            meanings.get(name, "*Not described.*"),
        )
        for name, field in model.model_fields.items()
        if name in own
    )
    yield table(("Field", "Holds", "Default", "Meaning"), rows)


def _default(field: FieldInfo) -> str:
    """Nothing for one that is empty, false or 0."""
    value = field.default
    if isinstance(value, BaseModel):
        value = value.model_dump(exclude_defaults=True)
    if field.is_required() or not value:
        return ""
    if isinstance(value, dict):
        return "`{ " + ", ".join(f"{key} = {json.dumps(v)}" for key, v in value.items()) + " }`"
    return f"`{json.dumps(value)}`"
