"""Everything that raises Hit Points, and dying outright."""

from innkeep_rules.dice import Expression, Roll
from innkeep_rules.kernel import Frame, Turn
from innkeep_rules.systems import effects, pools, positions, powers, stats, turns
from innkeep_rules.systems.creatures import Creature, CreatureAdded
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import QUESTIONS, VALUES, Context, Reshaped
from innkeep_rules.vocabulary import expression, ops

from .mending import settle
from .reading import health, is_dead, max_hp
from .state import Death, Died, Healed, HealingBlocked, Revived, Stabilised, Vitals, system


def regain(
    turn: Turn, creature: str, amount: int, roll: Roll | None = None, cause: str = ""
) -> None:
    if is_dead(turn, creature):
        return
    if blocker := stats.is_blocked(turn, creature, "healing"):
        turn.emit(HealingBlocked(creature=turn.get(Creature, creature), by=blocker))
        return
    settle(turn, creature)
    before = turn.get(Vitals, creature)
    hp = min(max_hp(turn, creature), before.hp + max(0, amount))
    if hp > before.hp:
        turn.put(creature, Vitals(hp=hp, temp=before.temp))
    turn.emit(
        Healed(
            creature=turn.get(Creature, creature),
            amount=hp - before.hp,
            health=health(turn, creature),
            roll=roll,
            cause=cause,
            unattended=not (turn.attended or turns.in_fight(turn, creature)),
        )
    )
    if hp > before.hp:
        end_unconsciousness(turn, creature)


def end_unconsciousness(turn: Turn, creature: str, *, silently: bool = False) -> None:
    for condition in ("down", "knocked-out"):
        effects.remove(turn, creature, condition, silently=silently)


def shield(turn: Turn, creature: str, amount: int, roll: Roll | None = None) -> None:
    """Grant temporary HP, which do not add up (p18). A negative amount takes them away."""
    if amount > 0 and (blocker := stats.is_blocked(turn, creature, "temporary_hp")):
        turn.emit(HealingBlocked(creature=turn.get(Creature, creature), by=blocker))
        return
    vitals = turn.get(Vitals, creature)
    temp = max(vitals.temp, amount) if amount >= 0 else max(0, vitals.temp + amount)
    turn.put(creature, vitals.but(temp=temp))
    if amount > 0:
        who, now = turn.get(Creature, creature), health(turn, creature)
        turn.emit(Healed(creature=who, amount=amount, health=now, roll=roll, temporary=True))


def restore(turn: Turn, creature: str) -> None:
    """What a Long Rest does to Hit Points."""
    turn.put(creature, Vitals(hp=max_hp(turn, creature)))


def stabilise(turn: Turn, creature: str) -> None:
    vitals = turn.get(Vitals, creature)
    if not (vitals.hp or vitals.stable or is_dead(turn, creature)):
        turn.put(creature, Vitals(temp=vitals.temp, stable=True))
        turn.emit(Stabilised(creature=turn.get(Creature, creature)))


def die(turn: Turn, creature: str, why: Death) -> None:
    if not is_dead(turn, creature):
        turn.put(creature, Vitals.blank)
        turn.emit(Died(creature=turn.get(Creature, creature), why=why))
        effects.apply(turn, "dead", Context(target=creature))
        turn.queue(Falling(creature=creature))
        end_unconsciousness(turn, creature, silently=True)


class Falling(Frame):
    """The dead leave the fray once their death has set off whatever it does."""

    creature: str

    def start(self, turn: Turn) -> None:
        positions.withdraw(turn, self.creature)


def revive(turn: Turn, creature: str) -> None:
    if is_dead(turn, creature):
        turn.put(creature, Vitals(hp=1))
        turn.emit(Revived(creature=turn.get(Creature, creature)))
        effects.remove(turn, creature, "dead")
        powers.announce_own(turn, "revived", creature)


@system.plugs(OPS, ops.Heal)
def heal(turn: Turn, op: ops.Heal, context: Context) -> None:
    amount = expression(op.heal, stats.scope(turn, context.actor, context))
    healer, patient = context.actor, context.target
    if op.temporary:
        roll = amount.roll(turn.dice)
        shield(turn, patient, roll.total, roll if amount.constant is None else None)
        return
    given = stats.read(turn, healer, ("healing_given",), context)
    roll = roll_healing(turn, patient, amount, at_most=bool(given.sources("maximum")))
    total, before = roll.total + given.value, turn.get(Vitals, patient).hp
    pool = op.pool and context.origin.pool(op.pool)
    if pool:
        total = min(total, pools.left(turn, healer, pool))
    regain(turn, patient, total, roll if amount.constant is None else None, context.name)
    restored = turn.get(Vitals, patient).hp - before
    if pool:
        pools.change(turn, healer, pool, -restored)
    if restored:
        powers.announce(turn, "healed", patient, context)


def roll_healing(turn: Turn, patient: str, amount: Expression, *, at_most: bool = False) -> Roll:
    at_most = at_most or bool(stats.read(turn, patient, ("healing",)).sources("maximum"))
    return amount.roll((lambda sides: sides) if at_most else turn.dice)


@system.hears
def start_whole(turn: Turn, event: CreatureAdded) -> None:
    restore(turn, event.creature)


@system.hears
def keep_under_maximum(turn: Turn, event: Reshaped) -> None:
    """Losing HP to a lower maximum is not damage. A maximum of 0 kills (p17)."""
    vitals = turn.get(Vitals, event.creature)
    if not (most := max_hp(turn, event.creature)):
        die(turn, event.creature, "effect")
    elif vitals.hp > most:
        turn.put(event.creature, vitals.but(hp=most))


@system.plugs(VALUES, "hp")
def hit_points(turn: Turn, creature: str) -> int:
    return turn.get(Vitals, creature).hp


@system.plugs(VALUES, "temp_hp")
def temporary_hit_points(turn: Turn, creature: str) -> int:
    return turn.get(Vitals, creature).temp


@system.plugs(QUESTIONS, "bloodied")
def is_bloodied(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    return health(turn, subject).word != "healthy"


@system.plugs(QUESTIONS, "hurt")
def is_hurt(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    return turn.get(Vitals, subject).hp < max_hp(turn, subject)


@system.plugs(QUESTIONS, "stable")
def is_stable(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    return turn.get(Vitals, subject).stable
