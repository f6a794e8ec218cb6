"""The content that a character is built from. Its mechanics are all in `features`."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from pydantic import Field

from innkeep_rules.kernel import Catalogue, Domain, Model, System
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.vocabulary import SKILLS, Entry, Id, Power, Some, Table, parts_of
from innkeep_rules.vocabulary.stat_block import HUMANOID
from innkeep_rules.vocabulary.terms import CreatureType, Name, School, Size

system = System(__package__)

Rate = Annotated[float, Field(ge=0, le=100)]


class Pick(Entry):
    """Features to choose among, such as a Fighting Style."""

    name: Name
    counts: dict[int, int] = Field(min_length=1)
    """How many a character has in all, from each level on."""
    options: Some[Id]


class Track(Entry):
    """What comes at each level: of the class for a class or subclass, else of the character."""

    features: dict[int, Some[Id]] = {}
    spells: dict[int, Some[Id]] = {}
    """Always prepared."""
    picks: Some[Pick] = ()


class Book(Model):
    """A spellbook, which is all that its class prepares from."""

    first: int = Field(default=6, ge=0)
    each: int = Field(default=2, ge=0)
    """The spells of class level 1, and of each later level."""
    gold: int = Field(default=50, ge=0)
    hours: int = Field(default=2, ge=0)
    """What copying a spell takes, for each of its levels."""


class Progression(Track):
    """Under the id of its class."""

    subclasses: Table[Track] = {}
    feats: Some[int] = (4, 8, 12, 16, 19)
    """The levels that bring a feat."""
    book: Book | None = None


class Regeneration(Model):
    """How many times faster than usual each comes back in the world."""

    hp: Rate = 1
    mana: Rate = 1
    endurance: Rate = 1


class Compatibility(Model):
    restricted: Some[Id] = ()
    """The guilds that it cannot join."""


class Species(Track):
    """The world calls it a race."""

    hidden: bool = False
    """Whether it is only for NPCs that name it."""
    needs_leave: bool = True
    """Whether it takes a GM's leave to sit at a table."""

    type: CreatureType = "humanoid"
    size: Some[Size] = Field(default=("medium",), min_length=1)
    speed: int = Field(default=30, ge=0, le=500)
    weight: float = Field(default=0, ge=0, le=10**7)
    body: Some[Id] = Field(default=HUMANOID, max_length=30)
    scores: dict[Ability, Annotated[int, Field(ge=-20, le=20)]] = {}
    """Added to those that a new character has chosen."""
    lineages: Table[Track] = {}

    default_class: Id | None = None
    """That of an NPC which names none."""
    classless: bool = False
    """Whether such an NPC goes without one, as an animal does."""
    mana: int = Field(default=0, ge=-1000, le=1000)
    endurance: int = Field(default=0, ge=-1000, le=1000)
    """These two add to what guilds give."""
    regen: Regeneration = Regeneration()
    xp_rate: Rate = 1
    guild_compatibility: Compatibility = Compatibility()

    def adjusted(self, scores: Iterable[int]) -> tuple[int, ...]:
        pairs = zip(ABILITIES, scores, strict=True)
        return tuple(min(30, max(1, score + self.scores.get(each, 0))) for each, score in pairs)


class Background(Entry):
    abilities: tuple[Ability, Ability, Ability]
    feat: Id
    skills: Some[Id]
    gear: dict[Id, int] = {}
    gold: int = 0
    gold_instead: int = 50


class Feat(Entry):
    category: Literal["origin", "general", "fighting-style", "epic-boon"]
    feature: Id | None = None
    increases: Some[Ability] = ()
    """The scores that it may raise."""
    points: int = 0
    """How many points it shares out among them."""
    repeatable: bool = False


class Lesson(Model):
    """Spells to choose, which are then always prepared."""

    count: int = 1
    levels: Some[int] = ()
    """Without any, whatever the class can cast."""
    at: Some[int] = ()
    """The class levels that bring it, if not the one that brings its feature."""
    school: School | None = None
    rituals: bool = False
    actions: bool = False
    """Only rituals; only spells that take an action."""
    book: Literal["into", "from"] | None = None
    """Whether they only go into the class's spellbook, or have to come from it."""
    free: Literal["long", "short", "always"] | None = None
    """Each can also be cast without a slot: once between such rests, or at will."""

    def covers(self, spell: Power) -> bool:
        is_action = spell.activation == "action" and not spell.takes
        fits = (spell.ritual or not self.rituals) and (is_action or not self.actions)
        return fits and self.school in (None, spell.school)


class Perk(Entry):
    """What the feature or feat of the same id needs, and what it changes on the sheet itself.

    A background's gives the spell list of its feat.
    """

    level: int = 1
    needs: Some[Id] = ()
    """Features."""
    needs_13: Some[Ability] = ()
    """In any one of these."""
    needs_spells: bool = False

    skills: int = 0
    expertise: int = 0
    among: Some[Id] = tuple(SKILLS)
    training: Some[Id] = ()
    origin_feat: bool = False
    constitution: int = 0
    """How far its feature raises that score, to at most 25. Hit Points follow."""
    spells: dict[int, Some[Id]] = {}
    """Always prepared, from each class level on."""
    reads_rituals: bool = False
    """Whether a ritual can be cast from the spellbook without being prepared."""
    lessons: Some[Lesson] = ()
    lists: Some[Id] = ()
    """The classes whose spells its lessons teach. With `one_list`, one of them is chosen."""
    one_list: bool = False

    @property
    def changes_the_sheet(self) -> bool:
        gifts = (self.skills, self.expertise, self.training, self.origin_feat, self.constitution)
        return any((*gifts, self.spells, self.reads_rituals, self.lessons))


def _faults(entry: Entry, catalogue: Catalogue) -> Iterator[str]:
    named: list[tuple[str, str]] = []
    for part in parts_of(entry):
        if isinstance(part, Track):
            named += [("features", key) for keys in part.features.values() for key in keys]
            named += [("spells", key) for keys in part.spells.values() for key in keys]
        elif isinstance(part, Pick):
            named += [("features", key) for key in part.options]
        elif isinstance(part, Background):
            named += [("feats", part.feat), *(("items", key) for key in part.gear)]
        elif isinstance(part, Feat) and part.feature:
            named.append(("features", part.feature))
    for domain, key in named:
        if key not in catalogue.entries[domain]:
            yield f"{domain}: there is no “{key}” among the {domain}"


def _species_faults(species: Species, catalogue: Catalogue) -> Iterator[str]:
    yield from _faults(species, catalogue)
    if species.default_class and species.default_class not in catalogue.entries["classes"]:
        yield f"default_class: there is no class “{species.default_class}”"
    for key in species.guild_compatibility.restricted:
        if key not in catalogue.entries.get("guilds", ()):
            yield f"guild_compatibility.restricted: there is no guild “{key}”"


def _perk_faults(perk: Perk, catalogue: Catalogue) -> Iterator[str]:
    for field, what, known in (
        ("needs", "feature", catalogue.entries["features"]),
        ("lists", "class", catalogue.entries["classes"]),
        ("among", "skill", SKILLS),
    ):
        for key in getattr(perk, field):
            if key not in known:
                yield f"{field}: there is no {what} “{key}”"
    for key in (key for keys in perk.spells.values() for key in keys):
        if key not in catalogue.entries["spells"]:
            yield f"spells: there is no spell “{key}”"


PROGRESSIONS = system.reads(Domain("progressions", Progression, _faults))
SPECIES = system.reads(Domain("species", Species, _species_faults))
BACKGROUNDS = system.reads(Domain("backgrounds", Background, _faults))
FEATS = system.reads(Domain("feats", Feat, _faults))
PERKS = system.reads(Domain("perks", Perk, _perk_faults))
