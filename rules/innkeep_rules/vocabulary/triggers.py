"""Triggers: what spells, features, areas and traps do by themselves."""

from pydantic import Field

from innkeep_rules.kernel import Model

from .conditions import Condition
from .ops import Ops
from .terms import Moment, Some


class Trigger(Model):
    """Ops that run by themselves at a moment. For a choice, give a Power an `on`."""

    on: Some[Moment] = Field(min_length=1)
    when: Condition | None = None
    ops: Ops
    once_per_turn: bool = False
