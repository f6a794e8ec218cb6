"""The pages of every table and field that a pack can have."""

import json
from collections import defaultdict
from collections.abc import Iterator
from inspect import cleandoc, get_annotations
from typing import get_args

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from innkeep_content.describing import field_descriptions
from innkeep_rules.registry import REGISTRY
from innkeep_rules.rulesets import DEFAULT, AnyRuleset
from innkeep_rules.rulesets.generic import Generic
from innkeep_rules.vocabulary.durations import TICK
from innkeep_rules.vocabulary.terms import SKILLS, TAGS

from .kinds import WORD_LISTS, told
from .markdown import document, link, one_of, table
from .outline import OPS, Model, Place, outline

_OPENING = f"""\
Every table and field that a pack can have. [Writing content](../../authors/README.md) shows how
they are used, and `/content template` gives examples. A tick is {TICK} seconds."""
_EACH_PAGE = """\
Part of [the content reference](README.md). Fields in bold are needed, unless the entry is `like`
another. Where no default is given, it is empty, false or 0."""
_OPS = "An op is one thing that happens. Its kind is told by its first field, such as `damage`."
_SITUATION = "What a [condition](../words.md#conditions) can ask about what is happening:"


def pages() -> dict[str, str]:
    """By the names of their files."""
    rulesets = {"D&D": _tables(DEFAULT), "Generic": _tables(Generic())}
    places = outline(rulesets["D&D"], rulesets["Generic"].values())
    links = {model: place.link for model, place in places.items()}
    models: defaultdict[Place, list[Model]] = defaultdict(list)
    for model, place in places.items():
        models[place._replace(heading="")].append(model)
    written = {page.file: _page(page.page, held, places) for page, held in models.items()}
    blocks = [" · ".join(f"[{page.page}]({page.file})" for page in models)]
    for title, entries in rulesets.items():
        rows = ((f"`{name}`", links[model], _summary(model)) for name, model in entries.items())
        blocks += [f"## Tables of a {title} pack", table(("Table", "Fields", "Each is"), rows)]
    blocks.append("## Lists of words")
    blocks += (f"### {name}\n\n{one_of(get_args(each))}" for name, each in WORD_LISTS.items())
    blocks += ["### Situation words", _SITUATION, one_of(sorted(TAGS))]
    return written | {"README.md": document("Content reference", _OPENING, *blocks)}


def _tables(ruleset: AnyRuleset) -> dict[str, Model]:
    return {name: each.entry for name, each in sorted(REGISTRY.under(ruleset).domains.items())}


def _summary(model: Model) -> str:
    return " ".join((model.__doc__ or "").split()).split(". ")[0].removesuffix(".")


def _page(title: str, models: list[Model], places: dict[Model, Place]) -> str:
    if title == OPS:
        models = sorted(models, key=lambda model: places[model].heading)
    index = " · ".join(link(places[each].heading, places[each].heading) for each in models)
    blocks = (block for model in models for block in _section(model, places))
    return document(title, _EACH_PAGE, _OPS * (title == OPS), index, *blocks)


def _section(model: Model, places: dict[Model, Place]) -> Iterator[str]:
    """The fields of a base that has no heading of its own are shown as the model's."""
    yield f"## {places[model].heading}"
    yield cleandoc(model.__doc__ or "")
    links = {each: place.link for each, place in places.items()}
    bases = [each for each in model.__mro__[1:] if each in places]
    inherited = {name for base in bases for name in base.model_fields} - {*get_annotations(model)}
    meanings = field_descriptions(model)
    rows = (
        (
            f"**`{field.alias or name}`**" if field.is_required() else f"`{field.alias or name}`",
            told(field.rebuild_annotation(), links),
            meanings.get(name, "*Not described.*") + _default(field),
        )
        for name, field in model.model_fields.items()
        if name not in inherited
    )
    yield table(("Field", "Holds", "Meaning"), rows)
    if bases:
        yield f"It also has the fields of: {', '.join(links[base] for base in bases)}."


def _default(field: FieldInfo) -> str:
    """Nothing for one that is empty, false or 0."""
    value = field.default
    if isinstance(value, BaseModel):
        value = value.model_dump(exclude_defaults=True)
    if field.is_required() or not value or value == "0":
        return ""
    if value == tuple(SKILLS):
        return " Default: every skill."
    if isinstance(value, dict):
        pairs = ", ".join(f"{key} = {json.dumps(each)}" for key, each in value.items())
        return f" Default: `{{ {pairs} }}`."
    return f" Default: `{json.dumps(value)}`."
