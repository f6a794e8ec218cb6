"""What the world may bring to a table."""

from innkeep_rules.kernel import SERVER, Refused, Turn
from innkeep_rules.systems import characters, scenes, settings, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Reshaped

from .races import race_of
from .schema import system
from .state import Allowance, Allowances, LeaveWanted, Membership


def allows(turn: Turn, allowance: Allowance) -> bool:
    return allowance in turn.get(Allowances, SERVER).allowed


def keep(turn: Turn, creature: str, membership: Membership) -> None:
    """Store a membership, in force or not as the creature's seat has it."""
    counts = scenes.in_world(turn, creature) or allows(turn, "powers-at-tables")
    membership = membership.but(in_force=counts and bool(membership.joined))
    if membership != turn.get(Membership, creature):
        turn.put(creature, membership)
        turn.notify(Reshaped(creature=creature))


def review(turn: Turn, creature: str) -> None:
    if (membership := turn.get(Membership, creature)).joined:
        keep(turn, creature, membership)


def takes_leave(turn: Turn, creature: str) -> bool:
    """Where there is no world, a pack's species can only be meant for tables."""
    return (
        turn.get(Membership, creature).foreign
        and race_of(turn, creature).needs_leave
        and settings.is_on(turn, system)
        and not allows(turn, "species-at-tables")
    )


@system.hears
def take_a_seat(turn: Turn, event: scenes.Seated) -> None:
    _check_leave(turn, event.creature)
    review(turn, event.creature)


@system.hears
def join_a_fight(turn: Turn, event: turns.ClockChanged) -> None:
    """A GM's gift seats a character, and the allowances may have changed since it sat down."""
    if turns.in_fight(turn, event.creature):
        _check_leave(turn, event.creature)
        review(turn, event.creature)


@system.hears
def wait_outside(turn: Turn, event: characters.CharacterMade) -> None:
    creature = event.character.creature
    if (race := race_of(turn, creature.id)).needs_leave:
        keep(turn, creature.id, turn.get(Membership, creature.id).but(foreign=True))
    if _lacks_leave(turn, creature.id):
        scenes.unseat(turn, creature.id)
        turn.emit(LeaveWanted(creature=creature, race=race.name))


def _lacks_leave(turn: Turn, creature: str) -> bool:
    if not takes_leave(turn, creature) or turn.get(Membership, creature).permitted:
        return False
    return turn.attended and not (turn.caller.gm or scenes.in_world(turn, creature))


def _check_leave(turn: Turn, creature: str) -> None:
    if _lacks_leave(turn, creature):
        name, race = turn.get(Creature, creature).name, race_of(turn, creature).name
        raise Refused(
            f"{name}'s species, {race}, needs a GM's leave to sit at a table. "
            f"A GM gives it under /guild actor:{name}. /explore is open to everyone."
        )
