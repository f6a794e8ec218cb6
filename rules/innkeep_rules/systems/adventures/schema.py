"""An adventure as a GM writes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from innkeep_rules.grid import Board
from innkeep_rules.kernel import Model
from innkeep_rules.systems.advancement import TOP_LEVEL
from innkeep_rules.systems.traps import Trap
from innkeep_rules.vocabulary import Entry, Id, Number, Op, Some, Table, ops
from innkeep_rules.vocabulary.conditions import Condition
from innkeep_rules.vocabulary.durations import Period
from innkeep_rules.vocabulary.terms import Name

MOST_PLAYERS = 6
"""Limit on adventures: players."""
MOST_SCENES = 150
MOST_CHOICES = 10
MOST_SIDE = 40
"""Limit on adventures: squares on a side of an adventure's map."""

Label = Annotated[str, Field(min_length=1, max_length=40)]
"""It fits a button on a phone."""
Prose = Annotated[str, Field(max_length=1500)]
Level = Annotated[int, Field(ge=1, le=TOP_LEVEL)]


def _short_for(field: str) -> BeforeValidator:
    def expand(written: Any) -> Any:
        return {field: written} if isinstance(written, str) else written

    return BeforeValidator(expand)


class Conditional(Model):
    when: Condition | None = None
    """A condition of flags: words that passages have `set`, and the ids of scenes told to their
    end."""


class Reward(Model):
    """What a passage of an adventure gives."""

    xp: Number = "0"
    """For each character."""
    gold: Number = "0"
    """For each character, in GP."""
    gifts: Some[Id] = ()
    """Items for each character."""
    loot: dict[Id, Annotated[PositiveInt, Field(le=100)]] = {}
    """One lot, for whoever claims it."""


class Passage(Conditional):
    """Something that the party is told, and what it does to each of them."""

    text: Prose = ""
    """Shown as it is typed. A blank line parts paragraphs."""
    sets: Some[Id] = ()
    """Flags to set."""
    ops: Some[Op] = ()
    """What happens to each character. An op's own `when` asks about that character."""
    rest: Literal["short", "long"] | None = None
    """A rest that the party takes."""
    reward: Reward | None = None
    """What the party earns."""


class Choice(Conditional):
    """One option of a vote."""

    label: Label
    """The words on its button."""


class Route(Conditional):
    """A way on to another scene."""

    to: Id
    """The scene's id."""


class Trial(ops.Check):
    """A check in an adventure. Its `fail` and `success` happen to each who rolls."""

    label: Label = "Roll"
    """The words on its button."""
    everyone: bool = False
    """The party passes if half of it does. Otherwise one volunteer rolls."""
    passed: Id
    """The scene that follows a success."""
    failed: Id
    """The scene that follows a failure."""


class Foes(Conditional):
    """A group in a fight. If its `when` fails it stays away, and nobody comes in its place."""

    monster: Some[Id] = Field(min_length=1, max_length=10)
    """Kinds that could play the part. The budget picks among them."""
    name: Name = ""
    """What they are called, in place of the monster's name."""
    most: int = Field(default=1, ge=1, le=12)
    """The most that come."""
    squares: str = Field(default="", max_length=200)
    """Where they stand, as in `F1, F3`."""


class Battle(Model):
    """A fight in an adventure."""

    label: Label = "Roll Initiative"
    """The words on its button."""
    budget: Literal["low", "moderate", "high"] = "low"
    """Which of the party's XP budgets it spends."""
    foes: Some[Foes] = Field(min_length=1, max_length=5)
    """The groups that the budget buys from."""
    surprise: Condition | None = None
    """When the foes are surprised."""
    map: Id | None = None
    """The id of one of the adventure's `maps`."""
    start: str = Field(default="", max_length=10)
    """The square where the party comes in."""
    fog: bool = False
    """Whether the map has fog."""
    triggers: Some[Trap] = Field(default=(), max_length=10)
    """Its traps and hazards."""
    won: Id
    """The scene that follows a win."""
    lost: Id | None = None
    """The scene that follows a loss. Without it, the adventure's `defeat`."""


class Scene(Entry, Passage):
    """A passage, and exactly one of `choices`, `trial`, `fight`, `next` and `ending`."""

    note: Prose = ""
    """For a GM who takes over."""
    takes: Period = "1 minute"
    """Story time that passes on the way here."""
    also: Some[Passage] = Field(default=(), max_length=12)
    """More passages, each told if its own `when` holds."""

    choices: dict[Id, Annotated[Choice, _short_for("label")]] = Field(
        default={}, max_length=MOST_CHOICES
    )
    """Labels to vote on, by the scenes that they lead to. One must have no `when`."""
    trial: Trial | None = None
    """A check that decides where the story goes."""
    fight: Battle | None = None
    """A fight that decides where the story goes."""
    next: Some[Annotated[Route, _short_for("to")]] = ()
    """A scene, or routes to scenes. The first whose `when` holds is taken at once."""
    ending: Literal["victory", "mixed", "defeat"] | None = None
    """Ends the adventure."""

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self, *self.also

    @model_validator(mode="after")
    def _has_one_way_on(self) -> Self:
        if sum(map(bool, (self.choices, self.trial, self.fight, self.next, self.ending))) != 1:
            raise ValueError("A scene needs exactly one of choices, trial, fight, next and ending")
        if self.choices and all(choice.when for choice in self.choices.values()):
            raise ValueError("One choice needs to have no when, or the party could be left none")
        if self.next and self.next[-1].when:
            raise ValueError("The last of next can have no when, or it could lead nowhere")
        return self


class Adventure(Entry):
    """A story that the bot runs with no GM."""

    pitch: str = Field(min_length=1, max_length=400)
    """What players read before they join."""
    levels: tuple[Level, Level]
    """The lowest and the highest level that can join."""
    defeat: Id
    """The ending for a party that falls, where a fight names no other scene."""
    deadly: bool = False
    """Whether the dead stay dead. Otherwise they get up after the scene, as the dying do."""
    maps: Table[Board] = {}
    """The maps of its fights, by id."""
    scenes: Table[Scene] = Field(min_length=1, max_length=MOST_SCENES)
    """Its scenes, by id. It opens with the first."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.levels[0] > self.levels[1]:
            raise ValueError("Give the lowest of its levels first")
        for key, board in self.maps.items():
            if board.picture or not (board.width and max(board.width, board.height) <= MOST_SIDE):
                raise ValueError(f"Map {key} needs rows, up to {MOST_SIDE} a side, and no picture")
        return self

    @property
    def opening(self) -> str:
        return next(iter(self.scenes))

    def exits(self, scene: Scene) -> list[tuple[str, str]]:
        """Each way on, as the field that names it and the scene that it leads to."""
        if scene.trial:
            return [("trial.passed", scene.trial.passed), ("trial.failed", scene.trial.failed)]
        if scene.fight:
            return [("fight.won", scene.fight.won), ("fight.lost", scene.fight.lost or self.defeat)]
        return [("choices", key) for key in scene.choices] + [("next", r.to) for r in scene.next]
