"""The content that a character is built from. Its mechanics are all in `features`."""

from collections.abc import Iterable
from typing import Annotated, Literal

from pydantic import Field

from innkeep_rules.kernel import Model
from innkeep_rules.rulesets.d20 import ABILITIES, Ability
from innkeep_rules.vocabulary import SKILLS, Entry, Id, Power, Some, Table
from innkeep_rules.vocabulary.stat_block import HUMANOID
from innkeep_rules.vocabulary.terms import CreatureType, Name, School, Size

Rate = Annotated[float, Field(ge=0, le=100)]


class Pick(Entry):
    """Features to choose among, such as a Fighting Style."""

    name: Name
    """What the builder calls the choice."""
    counts: dict[int, int] = Field(min_length=1)
    """How many a character has in all, from each level on."""
    options: Some[Id]
    """The ids of the features."""


class Track(Entry):
    """What comes at each level: of the class for a class or subclass, else of the character."""

    features: dict[int, Some[Id]] = {}
    """The features that each level brings."""
    spells: dict[int, Some[Id]] = {}
    """The spells that are always prepared, from each level on."""
    picks: Some[Pick] = ()
    """Choices among features."""
    by_hand: dict[int, Some[Name]] = {}
    """Features that the table plays. Only their names are kept."""


class Book(Model):
    """A spellbook, which is all that its class prepares from."""

    first: int = Field(default=6, ge=0)
    """How many spells it has at class level 1."""
    each: int = Field(default=2, ge=0)
    """How many each later level adds."""
    gold: int = Field(default=50, ge=0)
    """The GP that copying a spell costs, for each of its levels."""
    hours: int = Field(default=2, ge=0)
    """The hours that copying a spell takes, for each of its levels."""


class Progression(Track):
    """What a class brings at each level. It goes under the id of its class."""

    subclasses: Table[Track] = {}
    """Its subclasses, by id."""
    subclass_level: int = 3
    """The level at which one of them is chosen."""
    feats: Some[int] = (4, 8, 12, 16, 19)
    """The levels that bring a feat."""
    book: Book | None = None
    """Gives the class a spellbook."""
    prepares_by_ability: bool = False
    """Whether the spellcasting ability's modifier adds to the class's `prepared`."""


class Regeneration(Model):
    """How many times faster than usual each comes back in the world."""

    hp: Rate = 1
    """For Hit Points."""
    mana: Rate = 1
    """For mana."""
    endurance: Rate = 1
    """For endurance."""


class Compatibility(Model):
    """Limits on the guilds that a species joins."""

    restricted: Some[Id] = ()
    """The guilds that it cannot join."""


class Species(Track):
    """A species, which the world calls a race."""

    hidden: bool = False
    """Whether it is only for NPCs that name it."""
    needs_leave: bool = True
    """Whether it takes a GM's leave to sit at a table."""

    type: CreatureType = "humanoid"
    """Its creature type."""
    size: Some[Size] = Field(default=("medium",), min_length=1)
    """One size, or several to choose from."""
    speed: int = Field(default=30, ge=0, le=500)
    """In feet."""
    weight: float = Field(default=0, ge=0, le=10**7)
    """In pounds."""
    body: Some[Id] = Field(default=HUMANOID, max_length=30)
    """Its equipment slots. Name a slot twice for two."""
    scores: dict[Ability, Annotated[int, Field(ge=-20, le=20)]] = {}
    """Added to those that a new character has chosen."""
    lineages: Table[Track] = {}
    """Kinds of it to choose from, by id."""

    default_class: Id | None = None
    """That of an NPC which names none."""
    classless: bool = False
    """Whether such an NPC goes without one, as an animal does."""
    mana: int = Field(default=0, ge=-1000, le=1000)
    """Added to the mana that guilds give."""
    endurance: int = Field(default=0, ge=-1000, le=1000)
    """Added to the endurance that guilds give."""
    regen: Regeneration = Regeneration()
    """How fast it recovers in the world."""
    xp_rate: Rate = 1
    """What its world XP is multiplied by."""
    guild_compatibility: Compatibility = Compatibility()
    """Limits on the guilds that it joins."""

    def adjusted(self, scores: Iterable[int]) -> tuple[int, ...]:
        pairs = zip(ABILITIES, scores, strict=True)
        return tuple(min(30, max(1, score + self.scores.get(each, 0))) for each, score in pairs)


class Background(Entry):
    """A background, for the character builder."""

    abilities: tuple[Ability, Ability, Ability]
    """The three scores that it may raise."""
    feat: Id
    """The feat that it gives."""
    skills: Some[Id]
    """The skills that it teaches."""
    gear: dict[Id, int] = {}
    """Its starting equipment."""
    gold: int = 0
    """The GP that come with that."""
    gold_instead: int = 50
    """The GP that can be taken in place of both."""


class Feat(Entry):
    """A feat, for the character builder. What it needs goes in `perks`, under the same id."""

    category: Literal["origin", "general", "fighting-style", "epic-boon"]
    """Which choices offer it."""
    feature: Id | None = None
    """The feature that holds its rules."""
    increases: Some[Ability] = ()
    """The scores that it may raise."""
    points: int = 0
    """How many points it shares out among them."""
    repeatable: bool = False
    """Whether it can be taken more than once."""


class Lesson(Model):
    """Spells to choose, which are then always prepared."""

    count: int = 1
    """How many."""
    levels: Some[int] = ()
    """Their levels. Without any, whatever the class can cast."""
    at: Some[int] = ()
    """The class levels that bring it, if not the one that brings its feature."""
    school: School | None = None
    """Only spells of this school."""
    rituals: bool = False
    """Only rituals."""
    actions: bool = False
    """Only spells that take an action."""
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
    """The level that it needs."""
    needs: Some[Id] = ()
    """The features that it needs."""
    needs_13: Some[Ability] = ()
    """It needs a score of 13 in any one of these."""
    needs_spells: bool = False
    """Whether it needs spellcasting."""

    skills: int = 0
    """How many skills it teaches."""
    expertise: int = 0
    """How many skills it gives Expertise in."""
    among: Some[Id] = tuple(SKILLS)
    """The skills that those are chosen from."""
    training: Some[Id] = ()
    """The armor and weapons that it teaches."""
    origin_feat: bool = False
    """Whether it brings a choice of Origin feat."""
    constitution: int = 0
    """How far its feature raises that score, to at most 25. Hit Points follow."""
    spells: dict[int, Some[Id]] = {}
    """Always prepared, from each class level on."""
    reads_rituals: bool = False
    """Whether a ritual can be cast from the spellbook without being prepared."""
    lessons: Some[Lesson] = ()
    """Spells to choose."""
    lists: Some[Id] = ()
    """The classes whose spells its lessons teach."""
    one_list: bool = False
    """Whether only one of `lists` is chosen."""

    @property
    def changes_the_sheet(self) -> bool:
        gifts = (self.skills, self.expertise, self.training, self.origin_feat, self.constitution)
        return any((*gifts, self.spells, self.reads_rituals, self.lessons))
