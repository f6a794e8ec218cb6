"""Areas that end others, as wind does fog and sunlight does darkness."""

from innkeep_rules.grid import covered
from innkeep_rules.kernel import Turn
from innkeep_rules.systems import effects, positions, powers, stats
from innkeep_rules.vocabulary import fill_braces, read_area

from .extent import here
from .state import system


@system.hears
def clear_away(turn: Turn, event: powers.PowerTookEffect) -> None:
    """With no map, the area is taken to touch every zone at the table."""
    power, context = event.power, event.context
    if not power.clears:
        return
    shape = read_area(fill_braces(power.area or "", stats.scope(turn, context.actor, context)))
    user = positions.space_of(turn, context.actor)
    swept = covered(positions.walls(turn), shape, user, context.aim) if shape and user else None
    for zone in here(turn):
        touched = swept is None or not zone.squares.isdisjoint(swept)
        for instance in effects.instances_of(turn, zone.bearer) if touched else ():
            words = instance.effect(turn.catalogue).counts_as
            if instance.id == zone.laid.key and power.clears in words:
                effects.end(turn, zone.bearer, instance.id, "broken")
