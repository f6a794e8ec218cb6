"""Who is playing a creature while its owner is away."""

from innkeep_rules.kernel import Record, Turn
from innkeep_rules.systems.creatures import Creature, player_key


class Absence(Record):
    """A member's, over all their characters."""

    noun = "absence"
    rewinds = False
    server_wide = True

    away: bool = False
    lent_to: int | None = None
    missed: int = 0
    """Deadlines in a row."""


def player_of(turn: Turn, creature: Creature) -> int | None:
    """The member to wait for: its owner, or whom they lent it to. None if they are away."""
    if creature.owner is None:
        return None
    user = turn.get(Absence, player_key(creature.owner)).lent_to or creature.owner
    return None if turn.get(Absence, player_key(user)).away else user


def plays(turn: Turn, creature: Creature) -> bool:
    """Whether the caller owns it or has it on loan."""
    owner, user = creature.owner, turn.caller.user
    if owner is None or owner == user:
        return owner == user
    return turn.get(Absence, player_key(owner)).lent_to == user
