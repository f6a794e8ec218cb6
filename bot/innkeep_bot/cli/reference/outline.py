"""Which page and heading each model of a pack has in the reference."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pydantic import BaseModel

from innkeep_content.importers.farm.items import WrittenItem
from innkeep_content.importers.world.mines import WrittenMine
from innkeep_content.importers.world.objects import WrittenObject
from innkeep_content.importers.world.races import WrittenRace
from innkeep_content.importers.world.spells import WrittenSpell
from innkeep_rules.kernel import in_words
from innkeep_rules.vocabulary.entries import Entry
from innkeep_rules.vocabulary.ops import Step

from .kinds import models_in
from .markdown import anchor, link

Model = type[BaseModel]

OPS, _OTHERS = "Ops", "Other tables"
_PAGES = {
    "Powers and effects": ("spells", "effects"),
    "Monsters and items": ("monsters", "items", "summons"),
    "Characters": ("classes", "progressions", "species", "backgrounds", "feats", "perks"),
    "Traps and roll tables": ("triggers", "tables"),
    "Adventures": ("adventures",),
    "The world": ("rooms", "npcs", "guilds", "areas", "weather", "festivals"),
    "Trades": ("shops", "machines", "recipes", "mines", "crops", "animals", "fish"),
}
"""A model goes on the first page whose tables lead to it. Any other table is among `_OTHERS`."""
_SHORT_FORMS: list[Model] = [WrittenObject, WrittenRace, WrittenSpell, WrittenMine, WrittenItem]


class Place(NamedTuple):
    page: str
    heading: str

    @property
    def file(self) -> str:
        return f"{anchor(self.page)}.md"

    @property
    def link(self) -> str:
        return link(self.heading, self.heading, self.file)


def outline(tables: Mapping[str, Model], others: Iterable[Model]) -> dict[Model, Place]:
    """For the tables' models and all that they lead to, in the order of the pages."""
    starts = {page: [tables[name] for name in names] for page, names in _PAGES.items()}
    starts |= {"Short forms": _SHORT_FORMS, _OTHERS: [*tables.values(), *others]}
    pages: dict[Model, str] = {}
    for page, models in starts.items():
        for model in _reached(models):
            pages.setdefault(model, OPS if model is Step or Step in model.__bases__ else page)
    return {model: Place(page, _heading(model)) for model, page in pages.items()}


def _reached(models: list[Model]) -> list[Model]:
    found = list(dict.fromkeys(models))
    for model in found:
        fields = model.model_fields.values()
        inner = (each for field in fields for each in models_in(field.rebuild_annotation()))
        shared = (each for each in (Entry, Step) if issubclass(model, each))
        found += [each for each in dict.fromkeys((*inner, *shared)) if each not in found]
    return found


def _heading(model: Model) -> str:
    if model is Entry or model is Step:
        return "Every entry" if model is Entry else "Every op"
    return in_words(model.__name__.removeprefix("Written"))
