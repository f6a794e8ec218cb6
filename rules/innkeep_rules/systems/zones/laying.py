"""Putting a zone down, and going in and out of one where there is no map."""

from collections.abc import Callable

from innkeep_rules.grid import name_of
from innkeep_rules.kernel import Turn, fold, slug
from innkeep_rules.systems import effects, positions, powers, scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import Span, fill_braces, read_span

from .crossing import resettle
from .extent import Live, here
from .state import Laid, ZoneLaid, Zones, system

MOST_COPIES = 10
"""Limit on fights: copies of one creature's zone. One more takes the place of the first."""


@system.hears
def leave_behind(turn: Turn, event: powers.PowerTookEffect) -> None:
    power, context, me = event.power, event.context, event.context.actor
    if not (effect := power.leaves):
        return
    if effect.zone and not effect.zone.area:
        effect = effect.but(zone=effect.zone.but(area=power.area))
    name = effect.name or power.name
    if effect.zone and context.aim and not power.concentration:
        name = _one_more(turn, me, name)
    key = key_for(me, name)
    # Concentration keeps the time of what hangs on it.
    duration = effect.duration or (not power.concentration and context.duration) or ""
    span = read_span(fill_braces(duration, stats.scope(turn, me, context))) if duration else Span()
    effects.apply(
        turn,
        effect.but(quiet=bool(effect.zone) or effect.quiet),
        context.but(target=me),
        span,
        name=name,
    )
    if not effect.zone:
        return
    laid = turn.get(Zones, turn.scene).laid
    earlier = next((each for each in laid if (each.bearer, each.key) == (me, key)), None)
    placed = (earlier or Laid(bearer=me, key=key)).but(
        anchor=positions.space_of(turn, me), aim=context.aim, named=context.caught, fresh=True
    )
    turn.put(turn.scene, Zones(laid=(*(each for each in laid if each is not earlier), placed)))
    tell(turn, placed, name, moved=False)
    resettle(turn, me)


@system.plugs(powers.AREAS, "zones")
def go_in_or_out(turn: Turn, creature: str, typed: str) -> bool:
    if fold(typed) == "away":
        return _relist(turn, lambda zone: _without(zone, creature))
    return _relist(
        turn,
        lambda zone: (
            (*zone.laid.named, creature) if fold(zone.name) == fold(typed) else zone.laid.named
        ),
    )


@system.hears
def join_the_other(turn: Turn, event: positions.Engaged) -> None:
    """Whoever closes with a creature is then in the areas that it is in, and in no others."""
    me, other = event.creature, event.other

    def beside(zone: Live) -> tuple[str, ...]:
        if zone.follows and zone.bearer == me:
            return zone.laid.named
        others = _without(zone, me)
        return (*others, me) if other in zone.laid.named else others

    _relist(turn, beside)
    resettle(turn, me)


@system.hears
def be_thrown_clear(turn: Turn, event: positions.Moved) -> None:
    if event.how in ("push", "teleport"):
        go_in_or_out(turn, event.creature.id, "away")


@system.hears
def stay_with_the_old_map(turn: Turn, _event: positions.Relaid) -> None:
    _abandon(turn, lambda zone: not zone.follows)
    _relist(turn, lambda _zone: ())


@system.hears
def stay_with_the_old_scene(turn: Turn, event: scenes.Unseated) -> None:
    for laid in turn.get(Zones, event.scene).laid:
        if laid.bearer == event.creature and (laid.aim or laid.named):
            effects.end(turn, laid.bearer, laid.key, "broken")


def key_for(bearer: str, name: str) -> str:
    return f"{slug(name)}/{bearer}"


def _one_more(turn: Turn, bearer: str, name: str) -> str:
    """A second patch of Grease lies beside the first, as Grease 2."""
    taken = {zone.laid.key for zone in here(turn, bearer)}
    names = (name, *(f"{name[:56]} {number}" for number in range(2, MOST_COPIES + 1)))
    return next((each for each in names if key_for(bearer, each) not in taken), name)


def _abandon(turn: Turn, which: Callable[[Live], bool]) -> None:
    for zone in filter(which, here(turn)):
        effects.end(turn, zone.bearer, zone.laid.key, "broken")


def _without(zone: Live, creature: str) -> tuple[str, ...]:
    """An aura leaves everyone behind when its bearer goes."""
    gone = zone.follows and zone.bearer == creature
    return () if gone else tuple(each for each in zone.laid.named if each != creature)


def _relist(turn: Turn, named: Callable[[Live], tuple[str, ...]]) -> bool:
    """Change who is said to be in each zone, and say whether anything did change."""
    changed = False
    for zone in here(turn):
        now = tuple(dict.fromkeys(named(zone)))
        if set(now) != set(zone.laid.named):
            replace(turn, zone.laid.but(named=now))
            changed = True
    return changed


def replace(turn: Turn, changed: Laid) -> None:
    laid, same = turn.get(Zones, turn.scene).laid, (changed.bearer, changed.key)
    turn.put(
        turn.scene, Zones(laid=tuple(changed if (z.bearer, z.key) == same else z for z in laid))
    )
    resettle(turn, changed.bearer)


def tell(turn: Turn, laid: Laid, name: str, *, moved: bool) -> None:
    at = name_of(laid.aim[0]) if laid.aim else ""
    turn.emit(ZoneLaid(bearer=turn.get(Creature, laid.bearer), name=name, at=at, moved=moved))
