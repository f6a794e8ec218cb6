"""What the two readers share."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated, Any
from unicodedata import category

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from innkeep_rules.kernel import Refused, slug
from innkeep_rules.systems.advancement.arrivals.dossier import Belonging, Dossier, Named, Uses
from innkeep_rules.systems.creatures import LONGEST_NAME

MOST_ENTRIES = 1000
"""Limit on characters: entries in any one list of an imported file."""
MOST_FEATURES = 200
"""Limit on characters: features, and kinds of gear, in an imported file."""
MOST_WEAPONS = 40
"""Limit on characters: weapons in an imported file."""
MOST_DOUBTS = 100
COPPER_IN = {"pp": 1000, "gp": 100, "ep": 50, "sp": 10, "cp": 1}
SIZE_OF_TEXT = 300
"""Limit on characters: the length of text that is kept of an imported feature or spell."""
AURA = "Aura of Protection"
"""It is a zone here, which adds to saves by itself."""

_MARKUP = re.compile(r"<[^<>]*>|[@&]\w+\[[^\[\]]*\]|\[\[[^\[\]]*\]\]|https?://\S+")
_BOOKKEEPING = re.compile(
    r"(\d+-)?ability-score-(improvement|increase)s?|.*-ability-score-increases?|core-\w+-traits"
    r"|\w+-subclass|hit-points|proficiencies|languages|creature-type|size|speed|age|alignment"
    r"|(spellcasting|fighting-style)(-(?:fighter|paladin|ranger|bard|cleric|druid|sorcerer|wizard))?"
    r"|pact-magic|weapon-mastery|expertise|equipment|increase-.*-scores?.*|intelligence|wisdom|charisma"
)


def _one_line(text: str) -> str:
    """An escape in JSON can spell half a character, which could never be sent."""
    return "".join(c for c in " ".join(text.split()) if category(c) not in ("Cc", "Cs"))


def label(text: str) -> str:
    return _one_line(text[:200])[:60].strip()


def prose(markup: str) -> str:
    """The start of a description, with no tags or links."""
    words = html.unescape(_MARKUP.sub(" ", markup[:3000])).replace("{", "").replace("}", "")
    text = _one_line(words)
    return text if len(text) <= SIZE_OF_TEXT else f"{text[: SIZE_OF_TEXT - 1]}…"


Label = Annotated[str, AfterValidator(label)]
Title = Annotated[str, AfterValidator(lambda text: label(text) or "Unnamed")]
Word = Annotated[str, AfterValidator(lambda text: slug(label(text)))]
Small = Annotated[int, Field(ge=-9999, le=9999)]
Count = Annotated[int, Field(ge=0, le=10**9)]


class Part(BaseModel):
    """Some of a file. Whatever is not named, as account details are not, is dropped."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


@dataclass
class Remarks:
    doubts: list[str] = field(default_factory=list)
    """What was not understood, and could change a number."""
    skipped: list[str] = field(default_factory=list)

    def on(self, dossier: Dossier) -> Dossier:
        return dossier.but(doubts=_first_of(self.doubts), skipped=_first_of(self.skipped))


def many() -> Any:
    return Field(default=[], max_length=MOST_ENTRIES)


def character_name(name: str) -> str:
    return " ".join(name.replace(",", " ").split())[:LONGEST_NAME] or "Nameless"


def counter(most: int, recovers: str) -> Uses | None:
    return Uses(max=min(most, 999), recovers=recovers) if most > 0 else None


def distinct(features: Iterable[Named]) -> list[Named]:
    """Each once, and none of the headings whose whole meaning is already in the numbers."""
    found: dict[str, Named] = {}
    for each in features:
        key = slug(each.name)
        if each.name and not _BOOKKEEPING.fullmatch(key) and (each.uses or key not in found):
            found[key] = each
    if len(found) > MOST_FEATURES:
        raise Refused(f"A character can have {MOST_FEATURES} features. Remove some, and export it.")
    return list(found.values())


def within_limits(gear: list[Belonging]) -> list[Belonging]:
    if sum(bool(each.strike) for each in gear) > MOST_WEAPONS:
        raise Refused(f"A character can bring {MOST_WEAPONS} weapons. Remove some, and export it.")
    return gear


def _first_of(doubts: Iterable[str]) -> tuple[str, ...]:
    every = list(dict.fromkeys(doubts))
    more = [f"There are {len(every) - MOST_DOUBTS} more like these."] * (len(every) > MOST_DOUBTS)
    return (*every[:MOST_DOUBTS], *more)
