"""Triggers: what spells, features, areas and traps do by themselves."""

from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from innkeep_rules.kernel import Model

from .conditions import Condition
from .ops import Check, Op, Ops
from .terms import Moment, Name, Some

MOST_DEPTH = 10
"""Limit on triggers: triggers that set each other off in a row, by `next` or by what they do."""
LONGEST_COOLDOWN = 1000


class Trigger(Model):
    """Ops that run by themselves at a moment. For a choice or a cost, give a Power an `on`."""

    on: Some[Moment] = Field(min_length=1)
    """The moments at which it fires."""
    label: Name = ""
    """What cards call it, in place of its effect's name."""
    when: Condition | None = None
    """It fires only if this holds."""
    ops: Ops
    """What happens. On an effect, the bearer is the actor and the other party is the target."""
    once_per_turn: bool = False
    """Whether it fires only once in a turn. In a zone, that is for each creature."""
    cooldown: int = Field(default=0, ge=0, le=LONGEST_COOLDOWN)
    """Turns from one firing until it is ready again."""
    once: bool = False
    """Whether it fires only once, until it is reset or its effect is applied again."""
    next: "Trigger | None" = None
    """Set off when this one has fired. Its own `when` or check makes it conditional."""

    @property
    def test(self) -> Check | None:
        """A lone check with one outcome is a condition: on the other, nothing has fired."""
        op = self.ops[0] if len(self.ops) == 1 else None
        if isinstance(op, Check) and bool(op.fail) != bool(op.success) and not op.when:
            return op
        return None

    @property
    def reactions(self) -> tuple[Op, ...]:
        test = self.test
        return test.fail + test.success if test else self.ops

    @property
    def links(self) -> list["Trigger"]:
        """Itself, and each that follows it."""
        return [self, *(self.next.links if self.next else ())]

    @field_validator("next", mode="before")
    @classmethod
    def _is_on_chain(cls, link: Any) -> Any:
        return {"on": "chain", **link} if isinstance(link, dict) else link

    @model_validator(mode="after")
    def _is_a_short_chain(self) -> Self:
        if self.next and self.next.on != ("chain",):
            raise ValueError("A next trigger follows the one before it, so its event is chain")
        if self.next and len(self.links) > MOST_DEPTH:
            raise ValueError(f"A chain holds at most {MOST_DEPTH} triggers; shorten it")
        return self
