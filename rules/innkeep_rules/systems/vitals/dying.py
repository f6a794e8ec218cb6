"""Life at 0 Hit Points (SRD p17-18)."""

from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import checks, effects, scenes, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import ROUND

from .health import die, regain, stabilise
from .reading import is_dead, max_hp
from .state import DeathSaveCounted, Vitals, system

HOUR = 3600


def is_dying(turn: Turn, creature: str) -> bool:
    vitals = turn.get(Vitals, creature)
    if vitals.hp or vitals.stable:
        return False
    return turn.get(Creature, creature).is_character and not is_dead(turn, creature)


def drop(turn: Turn, creature: str, excess: int) -> None:
    if _cannot_die(turn, creature):
        effects.apply(turn, "down", Context(target=creature))
    elif not turn.get(Creature, creature).is_character:
        die(turn, creature, "damage")
    elif excess >= max_hp(turn, creature):
        die(turn, creature, "massive damage")
    else:
        effects.apply(turn, "down", Context(target=creature))


def hurt_while_down(turn: Turn, creature: str, amount: int, *, critical: bool) -> None:
    if _cannot_die(turn, creature):
        return
    if not turn.get(Creature, creature).is_character:
        die(turn, creature, "damage")
    elif amount >= max_hp(turn, creature):
        die(turn, creature, "massive damage")
    else:
        _count(turn, creature, failures=1 + critical)


class DeathSave(checks.Test):
    naturals = True

    @classmethod
    def of(cls, creature: str, tags: frozenset[str] = frozenset()) -> "DeathSave":
        context = Context(actor=creature, target=creature, name="Death save", tags=tags)
        return cls(
            context=context, creature=creature, kind=checks.Kind("save", None, "death"), dc=10
        )

    def conclude(self, turn: Turn, success: bool) -> None:
        face = self.roll.die if self.roll else 0
        if not is_dying(turn, self.creature):
            return
        if face >= self.top:
            regain(turn, self.creature, 1)
        else:
            _count(
                turn, self.creature, successes=success, failures=0 if success else 1 + (face == 1)
            )


class Lingering(Frame):
    """Story time passing outside a fight: a death save each round, then 1d4 hours to wake."""

    creature: str
    seconds: int

    def start(self, turn: Turn) -> str | None:
        if self.seconds >= ROUND and is_dying(turn, self.creature):
            self.seconds -= ROUND
            turn.queue(DeathSave.of(self.creature))
            return "start"
        vitals = turn.get(Vitals, self.creature)
        if vitals.stable:
            left = (vitals.wakes_in or turn.dice(4) * HOUR) - self.seconds
            turn.put(self.creature, vitals.but(wakes_in=left))
            if left <= 0:
                regain(turn, self.creature, 1)
        return None


@system.hears
def save_against_death(turn: Turn, event: turns.TurnStarted) -> None:
    if is_dying(turn, event.creature):
        turn.queue(DeathSave.of(event.creature))


@system.hears
def linger(turn: Turn, event: turns.TimePassed) -> None:
    if not turn.get(Vitals, event.creature).hp and not turns.in_fight(turn, event.creature):
        turn.queue(Lingering(creature=event.creature, seconds=event.seconds))


def _cannot_die(turn: Turn, creature: str) -> bool:
    """The world defeats a character, and never kills one."""
    exploring = turn.get(Creature, creature).is_character and scenes.in_world(turn, creature)
    return exploring or bool(stats.is_blocked(turn, creature, "death"))


def _count(turn: Turn, creature: str, successes: int = 0, failures: int = 0) -> None:
    before = turn.get(Vitals, creature)
    successes, failures = before.successes + successes, min(3, before.failures + failures)
    turn.put(creature, Vitals(temp=before.temp, successes=successes, failures=failures))
    who = turn.get(Creature, creature)
    turn.emit(DeathSaveCounted(creature=who, successes=successes, failures=failures))
    if failures == 3:
        die(turn, creature, "death saves")
    elif successes == 3:
        stabilise(turn, creature)
