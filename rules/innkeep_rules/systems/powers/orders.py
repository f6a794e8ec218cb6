"""Deciding each open reaction by its standing order, or asking."""

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import pools, scenes, settings, stats, turns
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import Order, Power, ops

from .beginning import begin
from .moments import Offer, Window, as_seen_by
from .planning import Plan, plan
from .running import Contextual
from .state import WINDOWS, Orders, Prompt, PromptOpened, system


@system.plugs(WINDOWS, "orders")
def follow_orders(turn: Turn, window: Window) -> bool:
    """Take the next reaction that needs no asking, or ask. True if the window is still open."""
    asking = []
    for offer in list(window.offers):
        found = plan_offer(turn, window, offer)
        order = _order(turn, offer, found[0]) if found else "never"
        if found and order == "ask" and found[1]:
            asking.append(offer)
            continue
        window.offers.remove(offer)
        if found and (order == "always" or (order == "decisive" and found[1])):
            begin(turn, found[0])
            return bool(window.offers)
    if asking:
        _ask(turn, window)
    return False


def plan_offer(
    turn: Turn, window: Window, offer: Offer, level: int | None = None
) -> tuple[Plan, bool] | None:
    """The plan for a reaction if it is legal as things now stand, and whether it could matter."""
    me = offer.creature
    grant = stats.profile(turn, me).powers.get(offer.power)
    seen = grant and as_seen_by(
        turn, me, grant.origin, window.moment, window.context, window.opener
    )
    if not grant or not seen or not stats.holds(turn, grant.power.when, me, seen):
        return None
    power = grant.power
    planned = plan(turn, me, grant, [me if power.target == "self" else seen.target], level=level)
    if planned.objection:
        return None
    context = planned.context.but(
        answering=seen.answering, cause=seen.cause, damage_type=seen.damage_type
    )
    if power.activation == "free":  # A rider on what is happening, such as a weapon mastery
        context = context.but(values={**context.values, **seen.values}, item=seen.item)
    else:
        context = context.but(values={**seen.values, **context.values})
    matters = stats.holds(turn, power.matters, me, seen) and not _only_refills_the_full(
        turn, me, power
    )
    return planned.but(context=context), matters


def _only_refills_the_full(turn: Turn, me: str, power: Power) -> bool:
    if not power.ops or not all(isinstance(op, ops.Resource) for op in power.ops):
        return False
    full = {each.id for each in pools.readings(turn, me) if each.left == each.max}
    return all(isinstance(op, ops.Resource) and op.resource in full for op in power.ops)


def default_order(planned: Plan) -> Order:
    """When nobody answers: what costs nothing that lasts is used, and nothing else is spent."""
    return "never" if planned.costs or planned.context.origin.instance else "decisive"


def announce_prompt(turn: Turn, window: Window, prompt: Prompt) -> None:
    players = (scenes.player_of(turn, turn.get(Creature, each)) for each in prompt.asked)
    turn.emit(
        PromptOpened(
            cue=prompt.cue,
            actor=turn.get(Creature, window.context.actor),
            name=window.context.name,
            waiting_for=tuple(dict.fromkeys(filter(None, players)).keys()),
            deadline=settings.on_the_wall(turn, prompt.deadline or 0),
        )
    )


def _order(turn: Turn, offer: Offer, planned: Plan) -> Order:
    creature = turn.get(Creature, offer.creature)
    given = turn.get(Orders, creature.id).by_power.get(offer.power)
    order = given or planned.power.order
    if order == "always" and creature.dominated and not given:
        order = "ask"  # It may cost its master's Reaction too.
    if creature.owner is None:  # Monsters never wait, so a pause gives nothing away.
        return "decisive" if order == "ask" else order
    if order != "never" and _is_unplayed(turn, creature):
        unasked = order == "ask" or (planned.costs and not given)
        return default_order(planned) if unasked else order
    if order != "ask":
        return order
    at_a_table = turn.attended and not scenes.room_of(turn.scene)
    can_wait = at_a_table and not turn.get(Prompt, turn.scene).frames
    return "ask" if can_wait else default_order(planned)


def _is_unplayed(turn: Turn, creature: Creature) -> bool:
    now = turn.get(turns.Round, turn.scene)
    return (now.current == creature.id and now.unplayed) or not scenes.player_of(turn, creature)


def _ask(turn: Turn, window: Window) -> None:
    actors = {frame.context.actor for frame in turn.stack if isinstance(frame, Contextual)}
    prompt = Prompt(
        cue=turn.sequence,
        able=tuple(sorted(actor for actor in actors if actor and stats.is_able(turn, actor))),
        frames=turn.put_away(),
        asked=tuple(dict.fromkeys(offer.creature for offer in window.offers).keys()),
        deadline=settings.reaction_deadline(turn),
    )
    turn.put(turn.scene, prompt)
    announce_prompt(turn, window, prompt)
