"""Guilds, in the file of /char export."""

from typing import Annotated

from pydantic import Field, JsonValue

from innkeep_rules.kernel import Model, Turn
from innkeep_rules.systems.advancement import KEEPSAKES, Keepsake
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import Id

from . import joining, tables
from .schema import GUILDS, system, xp_for
from .state import Membership

Xp = Annotated[int, Field(ge=0, le=10**9)]


class Papers(Model):
    joined: tuple[Id, ...] = Field(default=(), max_length=100)
    xp: dict[Id, Xp] = Field(default={}, max_length=100)
    earning: str = ""
    unspent: Xp = 0


def _pack(turn: Turn, creature: str) -> JsonValue:
    held = turn.get(Membership, creature).as_plain()
    return {field: value for field, value in held.items() if field in Papers.model_fields}


def _unpack(turn: Turn, creature: str, value: JsonValue) -> None:
    """It rejoins those of its guilds that this server has, and that would take it."""
    papers, me = Papers.model_validate(value), turn.get(Creature, creature)
    guilds = turn.catalogue[GUILDS]
    xp = {k: min(n, xp_for(guilds[k].max_level)) for k, n in papers.xp.items() if k in guilds}
    tables.keep(turn, creature, turn.get(Membership, creature).but(xp=xp))
    for key in papers.joined:
        new = key in guilds and key not in turn.get(Membership, creature).joined
        if new and not joining.why_not(turn, me, key):
            joining.enrol(turn, me, key)
    held = turn.get(Membership, creature)
    earning = papers.earning if papers.earning in held.joined else held.earning
    tables.keep(turn, creature, held.but(earning=earning, unspent=papers.unspent))


system.plugs(KEEPSAKES, "guilds")(Keepsake(_pack, _unpack))
