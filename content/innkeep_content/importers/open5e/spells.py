"""A spell's row, as a power and as text."""

import re
from collections.abc import Iterator

from innkeep_content.importers.stat_blocks.draft import Data
from innkeep_rules.vocabulary import title

from .prose import Paragraph, paragraphs
from .rows import Spell
from .spell_rolls import read_rolls

MILE = 5280

_ACTIVATIONS = {"action": "action", "bonus-action": "bonus", "reaction": "reaction"}
_TIME = re.compile(r"([1-9]\d?) ?(round|minute|hour|day)s?")
_DISTANCE = re.compile(r"(\d{1,4}) (feet|miles?)")


def spell_from(row: Spell) -> Data:
    spell: Data = {"level": row.level, "school": row.school}
    spell["tags"] = ["verbal"] * row.verbal + ["somatic"] * row.somatic
    spell |= {"ritual": row.ritual, "concentration": row.concentration}
    left = ["the components that it uses up"] * row.material_consumed
    if row.casting_time in _ACTIVATIONS:
        spell["activation"] = _ACTIVATIONS[row.casting_time]
    elif time := _TIME.fullmatch(row.casting_time):
        spell["takes"] = f"{time[1]} {time[2]}s"
    else:
        left.append("its casting time")
    if _TIME.fullmatch(row.duration):
        spell["duration"] = row.duration
    if far := _DISTANCE.fullmatch(row.range_text):
        spell["range"] = int(far[1]) * (1 if far[2] == "feet" else MILE)

    is_plain = row.casting_time != "reaction" and (far or row.range_text in ("self", "touch"))
    if not (is_plain and (rolls := read_rolls(row))):
        return spell | {"target": "self", "note": "The table plays it from its text."}
    spell["tags"] += ["sight"] * rolls.needs_sight
    if left := rolls.left + left:
        spell["note"] = f"The table plays {' and '.join(left)}."
    return spell | rolls.fields


def classes_of(row: Spell) -> list[str]:
    return [each.rpartition("_")[2].lower() for each in row.classes]


def text_of(row: Spell) -> Iterator[Paragraph]:
    level = f"Level {row.level} {row.school}" if row.level else f"{row.school} cantrip"
    casting = re.sub(r"(?<=\d)(?=[a-z])|-", " ", row.casting_time).capitalize()
    components = ["V"] * row.verbal + ["S"] * row.somatic
    components += [f"M ({row.material_specified})"] * bool(row.material_specified)
    facts = {
        "": level.title(),
        "Classes:": ", ".join(map(title, classes_of(row))),
        "Casting Time:": f"{casting}{' or Ritual' * row.ritual} {row.reaction_condition}",
        "Range:": row.range_text.capitalize(),
        "Components:": ", ".join(components),
        "Duration:": "Concentration, " * row.concentration + row.duration.capitalize(),
    }
    for label, fact in facts.items():
        yield from paragraphs(fact, label)
    yield from paragraphs(row.desc)
    yield from paragraphs(row.higher_level, "At Higher Levels.")
