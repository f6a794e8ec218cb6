"""The action, bonus action, reaction and movement of a turn (SRD p9-10, p13)."""

from innkeep_rules.kernel import Bundle, Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.stats import QUESTIONS, Context
from innkeep_rules.vocabulary import Power

from .clocks import in_fight
from .state import Round, Timeline, TurnStarted, system

UNHURRIED = 300
"""Limit on maps: feet in one move outside a fight."""
_OTHER_ACTIONS = ("extra_action", "bonus_action")


class Price(Bundle):
    """The turn as a power would leave it, or the reason that it cannot be afforded."""

    after: Round | None = None
    objection: str | None = None
    reaction: bool = False
    offhand: bool = False
    """Whether it is the extra attack of the Light property."""


NOTHING = Price()


def price(turn: Turn, power: Power, context: Context) -> Price:
    me, now, activation = context.actor, turn.get(Round, turn.scene), power.activation
    if activation == "free" and (power.on or "any-time" in power.tags):
        return NOTHING
    blocker = stats.is_blocked(turn, me, "actions", context)
    if blocker or (activation == "reaction" and (blocker := _no_reactions(turn, me))):
        return _beyond(turn, me, f"cannot do that while {blocker}. /play shows what they can do.")
    if not in_fight(turn, me):
        waiting = now.number and not power.on
        return _beyond(turn, me, "must /fight join first.") if waiting else NOTHING
    if activation == "reaction":
        used = turn.get(Timeline, me).reacted
        spent = "has used their reaction. It comes back on their turn."
        cost = _beyond(turn, me, spent) if used else NOTHING
        return cost.but(reaction=True)
    if activation == "legendary":
        if now.current == me or f"legendary {me}" in now.marks:
            return Price(objection="A legendary action comes once, after another creature's turn.")
        return Price(_with(now, f"legendary {me}"))
    if now.current != me:
        return Price(objection=out_of_turn(turn, me))
    if power.takes or "ritual" in context.tags:
        return Price(objection=f"{power.name} takes too long to use in a fight. Use it afterwards.")
    if cost_now := _on_own_turn(turn, power, context, now):
        return cost_now
    action = "bonus action" if activation == "bonus" else "action"
    return _beyond(
        turn, me, f"has no {action} left for {power.name}. End the turn with /fight next."
    )


def _beyond(turn: Turn, creature: str, reason: str) -> Price:
    return Price(objection=f"{turn.get(Creature, creature).name} {reason}")


def pay(turn: Turn, creature: str, cost: Price) -> None:
    if cost.after:
        turn.put(turn.scene, cost.after)
    if cost.reaction:
        turn.put(creature, turn.get(Timeline, creature).but(reacted=True))


def out_of_turn(turn: Turn, creature: str) -> str | None:
    now = turn.get(Round, turn.scene)
    if now.current == creature or not in_fight(turn, creature):
        return None
    if not now.number:
        return "The fight has not begun. Begin it with /fight next."
    return f"It is {turn.get(Creature, now.current).name}'s turn. Wait for yours."


def may_attack(turn: Turn, creature: str) -> bool:
    """False only if the turn has certainly no attack left in it."""
    now = turn.get(Round, turn.scene)
    unspent = "action" not in now.marks or now.attacks_left or now.light_weapon
    return bool(unspent) or "extra_action" in stats.profile(turn, creature).modifiers


def may_afford(turn: Turn, creature: str, power: Power) -> bool:
    """False only if its `price` is certainly too high, which is far quicker to tell."""
    if power.activation == "attack":
        return may_attack(turn, creature)
    if power.activation != "action" or "action" not in turn.get(Round, turn.scene).marks:
        return True
    return not stats.profile(turn, creature).modifiers.keys().isdisjoint(_OTHER_ACTIONS)


def speed_of(turn: Turn, creature: str) -> int:
    return max(0, stats.read(turn, creature, ("speed",)).value)


def budget(turn: Turn, creature: str) -> int:
    """How far one move may go."""
    left = movement_left(turn, creature)
    return UNHURRIED if left and not in_fight(turn, creature) else left


def movement_left(turn: Turn, creature: str) -> int:
    speed, now = speed_of(turn, creature), turn.get(Round, turn.scene)
    return max(0, speed * (1 + now.dashes) - now.moved) if now.current == creature else speed


def walk(turn: Turn, creature: str, feet: int = 0, dashes: int = 0) -> None:
    now = turn.get(Round, turn.scene)
    if now.current == creature:
        turn.put(turn.scene, now.but(moved=now.moved + feet, dashes=now.dashes + dashes))


@system.hears
def regain_reaction(turn: Turn, event: TurnStarted) -> None:
    line = turn.get(Timeline, event.creature)
    if line.reacted:
        turn.put(event.creature, line.but(reacted=False))


@system.plugs(QUESTIONS, "reacted")
def has_no_reaction(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    blocker = stats.is_blocked(turn, subject, "actions") or _no_reactions(turn, subject)
    return bool(blocker) or turn.get(Timeline, subject).reacted


@system.plugs(QUESTIONS, "moved")
def has_moved(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    now = turn.get(Round, turn.scene)
    return now.current == subject and now.moved > 0


@system.plugs(QUESTIONS, "acted")
def has_acted(turn: Turn, subject: str, _me: str, _context: Context) -> bool:
    now = turn.get(Round, turn.scene)
    return now.current == subject and "action" in now.marks


def _no_reactions(turn: Turn, creature: str) -> str | None:
    return stats.is_blocked(turn, creature, "reactions")


def _on_own_turn(turn: Turn, power: Power, context: Context, now: Round) -> Price | None:
    if power.activation == "free":
        return Price(now)
    if "ready" in context.tags:  # p186: an action of its own, so it leaves no further attacks
        action, _ = _action(turn, context.but(tags=frozenset({"ready"})), now, attacks=1)
        return Price(_with(now, action)) if action else None
    if power.activation == "attack":
        return _attack(turn, power, context, now)
    quick = stats.read(turn, context.actor, ("bonus_action",), context).sources("allowed")
    after = _bonus_action(turn, context, now) if quick or power.activation == "bonus" else None
    if after is None and power.activation == "action":
        action, _ = _action(turn, context, now, attacks=1)
        after = _with(now, action) if action else None
    return Price(after) if after else None


def _attack(turn: Turn, power: Power, context: Context, now: Round) -> Price | None:
    light = "light" in power.tags
    swung = context.power if light else now.light_weapon
    loaded = f"loaded {context.power}"
    loads = (loaded,) if "loading" in power.tags else ()
    most = stats.read(turn, context.actor, ("attacks",), context).value
    if now.attacks_left and most > 1 and loaded not in now.marks:
        left = now.attacks_left - 1
        return Price(now.but(marks=now.marks + loads, attacks_left=left, light_weapon=swung))

    # p89: one extra attack with a different Light weapon. Nick (p90) spares the Bonus Action.
    other_weapon = now.light_weapon and (now.light_weapon != context.power or "pair" in power.tags)
    extra = light and other_weapon and "offhand" not in now.marks
    if extra and "nick" in power.tags:
        return Price(_with(now, "offhand"), offhand=True)
    action, attacks = _action(turn, context, now, most)
    if action:
        marks = (*now.marks, action, *loads)
        return Price(now.but(marks=marks, attacks_left=attacks - 1, light_weapon=swung))
    after = _bonus_action(turn, context, now) if extra else None
    return Price(_with(after, "offhand"), offhand=True) if after else None


def _action(turn: Turn, context: Context, now: Round, attacks: int) -> tuple[str | None, int]:
    """The mark of the action or extra action to spend, and how many of `attacks` it allows."""
    if "bonus" in now.marks and stats.is_blocked(turn, context.actor, "action_and_bonus"):
        return None, 0
    # An extra action has limits, so it goes first unless that would lose attacks.
    best: tuple[str | None, int] = None, 0
    for source, _, most in stats.read(turn, context.actor, ("extra_action",), context).changes:
        mark, allowed = f"action {source}", min(attacks, int(most))
        if mark not in now.marks and (best[0] is None or allowed > best[1]):
            best = mark, allowed
    if "action" not in now.marks and (best[0] is None or attacks > best[1]):
        return "action", attacks
    return best


def _bonus_action(turn: Turn, context: Context, now: Round) -> Round | None:
    either = "action" in now.marks and stats.is_blocked(turn, context.actor, "action_and_bonus")
    return None if either or "bonus" in now.marks else _with(now, "bonus")


def _with(now: Round, mark: str) -> Round:
    return now.but(marks=(*now.marks, mark))
