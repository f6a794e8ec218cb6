"""What a decision is made from."""

from typing import NamedTuple

from .access import Caller
from .catalogue import Catalogue
from .messages import Intent
from .registry import Registry
from .values import Bundle


class Rules(NamedTuple):
    registry: Registry
    catalogue: Catalogue


class Request(Bundle):
    intent: Intent
    caller: Caller = Caller(user=0)
    scene: str = ""
