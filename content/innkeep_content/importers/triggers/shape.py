"""The JSON shape of a trigger."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from innkeep_rules.kernel import Model, fold
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.traps import Affects
from innkeep_rules.vocabulary import SKILLS, Moment, Some, conditions
from innkeep_rules.vocabulary.terms import Name
from innkeep_rules.vocabulary.triggers import LONGEST_COOLDOWN

from .reactions import ANY_OP, REACTIONS, Dc, Worded

MOST_REACTIONS = 20
"""Limit on triggers: reactions of one trigger."""
EVENTS: dict[str, Moment] = {
    "ENTER_TILE": "enter", "LEAVE_TILE": "leave", "ENTER_ROOM": "enter", "LEAVE_ROOM": "leave",
    "STEP": "step", "DAMAGE": "damaged", "TURN_START": "turn_start", "TURN_END": "turn_end",
    "DEATH": "death", "REST": "rest", "INTERACTION": "interaction", "CHAIN": "chain",
}  # fmt: skip


def _one_of(*names: str) -> AfterValidator:
    """In any case, and with or without the underscores."""

    def even(name: str) -> str:
        return fold(name).replace("_", "").replace(" ", "").replace("exit", "leave")

    def known(typed: str) -> str:
        for name in names:
            if even(name) == even(typed):
                return name
        raise ValueError(f"“{typed[:60]}” is not one of {', '.join(names)}")

    return AfterValidator(known)


class WrittenCondition(Model):
    type: Annotated[str, _one_of("AlwaysTrue", "PerceptionCheck", "SkillCheck")]
    skill: Annotated[str, Worded, _one_of(*SKILLS, *ABILITIES)] | None = None
    dc: Dc | None = None
    on_success: bool = False

    @model_validator(mode="after")
    def _suits_its_type(self) -> Self:
        needed = {"skill": self.type == "SkillCheck", "dc": self.type != "AlwaysTrue"}
        for field, is_needed in needed.items():
            if is_needed != (getattr(self, field) is not None):
                raise ValueError(f"{self.type} {'needs a' if is_needed else 'takes no'} “{field}”")
        return self


class WrittenReaction(Model):
    type: Annotated[str, _one_of(*REACTIONS, ANY_OP)]
    args: dict[str, Any]


class WrittenLink(Model):
    event_type: Some[Annotated[str, _one_of(*EVENTS)]] = Field(default=("CHAIN",), min_length=1)
    label: Name | None = None
    cooldown: int | None = Field(default=None, ge=0, le=LONGEST_COOLDOWN)
    once: bool = False
    once_per_turn: bool = False
    when: conditions.Condition | None = None
    condition: WrittenCondition | None = None
    on_success: bool = False
    reaction: Some[WrittenReaction] = ()
    reactions: Some[WrittenReaction] = ()
    next_trigger: "WrittenLink | None" = None

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        if not 0 < len(self.reaction + self.reactions) <= MOST_REACTIONS:
            raise ValueError(f"A trigger needs a “reaction”, or up to {MOST_REACTIONS} “reactions”")
        if self.succeeding and not (self.condition and self.condition.dc):
            raise ValueError("“on_success” needs a check as its “condition”")
        return self

    @property
    def succeeding(self) -> bool:
        return self.on_success or bool(self.condition and self.condition.on_success)


class WrittenTrigger(WrittenLink):
    event_type: Some[Annotated[str, _one_of(*EVENTS)]] = Field(min_length=1)
    squares: str = Field(default="", max_length=200)
    hidden: bool = True
    affects: Affects = "everyone"
    note: str = Field(default="", max_length=300)
