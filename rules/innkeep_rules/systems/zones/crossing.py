"""Who is in each zone as things move and change, and what befalls them there."""

from innkeep_rules.kernel import Frame, Turn, only_with, slug
from innkeep_rules.systems import effects, positions, powers, scenes, stats, turns
from innkeep_rules.systems.stats import Reshaped
from innkeep_rules.vocabulary import Effect, Moment, Span, Trigger, expression

from .extent import Live, key_of, live, reach_of, stance_of
from .state import Laid, Zones, system

_MURK = {"sight": "heavily-obscured", "light": "in-darkness"}


class Settling(Frame):
    """Bring a scene's zones into line with where everyone is."""

    creature: str
    scene: str
    how: positions.Gait | None = None
    """Of the step that it has just taken."""
    back_to: str = ""

    def start(self, turn: Turn) -> str | None:
        self.back_to = turn.scene
        _go(turn, self.scene)
        stance, last = stance_of(turn, self.creature), turn.noted.get((Settling, self.creature))
        turn.noted[Settling, self.creature] = stance
        if self.how or not stance or stance != last:  # Each zone that takes it in asks again.
            self._settle_all(turn)
        return None if self.back_to == self.scene else "come_back"

    def come_back(self, turn: Turn) -> None:
        _go(turn, self.back_to)

    def _settle_all(self, turn: Turn) -> None:
        before = turn.get(Zones, self.scene).laid
        newcomers = self._newcomers(turn, before)
        feet = positions.distances(turn, self.creature, [laid.bearer for laid in before])
        settled = [
            laid if self._is_clear_of(turn, laid, feet[laid.bearer]) else self._settle(turn, laid)
            for laid in before
        ]
        settled += [self._settle(turn, laid) for laid in newcomers]
        after = tuple(filter(None, settled))
        if after != before:
            turn.put(self.scene, Zones(laid=after))

    def _newcomers(self, turn: Turn, before: tuple[Laid, ...]) -> list[Laid]:
        me, known = self.creature, {(laid.bearer, laid.key) for laid in before}
        traits = stats.profile(turn, me).zones if scenes.is_here(turn, me) else ()
        keys = (key_of(trait) for trait in traits if (me, key_of(trait)) not in known)
        return [
            Laid(bearer=me, key=key, anchor=positions.space_of(turn, me), fresh=True)
            for key in keys
        ]

    def _is_clear_of(self, turn: Turn, laid: Laid, feet: int) -> bool:
        """Quick to tell, where there is a crowd of auras."""
        me = self.creature
        involved = laid.fresh or me == laid.bearer or me in laid.members or me in laid.named
        return not involved and feet > reach_of(turn, laid.bearer)

    def _bears_on(self, turn: Turn, zone: Live) -> bool:
        """Whether what became of this creature can matter to a zone, or to those in it."""
        me, laid = self.creature, zone.laid
        if laid.fresh or laid.bearer == me:
            return True
        inside = scenes.is_here(turn, me) and zone.has_inside(me)
        return inside != (me in laid.members) or (inside and self.how is not None)

    def _settle(self, turn: Turn, laid: Laid) -> Laid | None:
        zone = live(turn, laid)
        if zone and not self._bears_on(turn, zone):
            return laid
        members = zone.occupants() if zone else ()
        for member in laid.members:
            if member not in members:
                effects.end(turn, member, laid.inside, "parent")
                if zone and self.how != "placed" and scenes.is_here(turn, member):
                    spring(turn, zone, "leave", member)
        if zone is None:
            return None
        inside = laid.inside
        for member in members:
            stepped = member == self.creature and self.how in ("walk", "forced")
            if member not in laid.members:
                if stepped and self.how == "walk" and _due(turn, zone, "enter", member):
                    positions.halt(turn, member)
                inside = _admit(turn, zone, member)
                if self.how != "placed" or laid.fresh:
                    spring(turn, zone, "applied" if laid.fresh else "enter", member)
            if stepped:
                spring(turn, zone, "step", member)
        return laid.but(members=members, inside=inside, fresh=False)


def _go(turn: Turn, scene: str) -> None:
    """What a world tick brings about stays out of the journal, wherever it falls."""
    turn.enter(scene, progress=turn.chapters[-1].progress)


def spring(turn: Turn, zone: Live, moment: Moment, member: str) -> None:
    for mark, trigger in _due(turn, zone, moment, member).items():
        if trigger.once_per_turn:
            turns.mark(turn, mark)
        plain = trigger.but(when=None, once_per_turn=False)
        powers.fire(turn, moment, zone.bearer, plain, zone.origin, zone.context.but(target=member))


def resettle(turn: Turn, creature: str, how: positions.Gait | None = None) -> None:
    scene = turn.get(scenes.Seat, creature).scene
    if scene and (turn.get(Zones, scene).laid or stats.profile(turn, creature).zones):
        turn.queue(Settling(creature=creature, scene=scene, how=how))


@system.hears
def follow_a_step(turn: Turn, event: positions.Stepped) -> None:
    resettle(turn, event.creature, event.how)


@system.hears
def follow_a_change(turn: Turn, event: Reshaped) -> None:
    resettle(turn, event.creature)


@system.hears
def follow_the_walls(turn: Turn, _event: positions.Altered) -> None:
    for bearer in dict.fromkeys(laid.bearer for laid in turn.get(Zones, turn.scene).laid):
        resettle(turn, bearer)


@system.hears
def greet(turn: Turn, event: scenes.Seated) -> None:
    resettle(turn, event.creature, "placed")


@system.hears
def see_off(turn: Turn, event: scenes.Unseated) -> None:
    resettle(turn, event.creature, "placed")


@system.hears
@only_with(Zones)
def start_a_turn_inside(turn: Turn, event: turns.TurnStarted) -> None:
    _spring_around(turn, "turn_start", event.creature)


@system.hears
@only_with(Zones)
def end_a_turn_inside(turn: Turn, event: turns.TurnEnded) -> None:
    _spring_around(turn, "turn_end", event.creature)


def _spring_around(turn: Turn, moment: Moment, creature: str) -> None:
    for laid in turn.get(Zones, turn.scene).laid:
        if creature in laid.members and (zone := live(turn, laid)):
            spring(turn, zone, moment, creature)


def _due(turn: Turn, zone: Live, moment: Moment, member: str) -> dict[str, Trigger]:
    """By the mark for `once_per_turn`, which counts for each creature over all of its moments."""
    context = zone.context.but(target=member)
    return {
        mark: trigger
        for place, trigger in enumerate(zone.zone.triggers)
        if moment in trigger.on and stats.holds(turn, trigger.when, zone.bearer, context)
        if not turns.marked(turn, mark := f"zone {zone.bearer} {zone.laid.key} {place} {member}")
    }


def _admit(turn: Turn, zone: Live, member: str) -> str:
    """Give a creature the zone's effect, and return its id."""
    rule, amount = zone.zone, zone.zone.amount
    own = rule.inside if isinstance(rule.inside, Effect) else None
    # A named effect is wrapped, so that leaving ends this copy of it and no other.
    named = [rule.inside] if isinstance(rule.inside, str) else []
    named += [_MURK[what] for what in rule.blocks if what in _MURK]
    if not (own or named):
        return ""
    inside = own or Effect(quiet=True)
    context = zone.context.but(target=member)
    if amount:
        rolled = expression(amount, stats.scope(turn, zone.bearer, context)).roll(turn.dice)
        context = context.but(values={**context.values, "amount": rolled.total})
    name = inside.name or f"Within {zone.name}"[:60]
    inside = inside.but(kind="other", includes=(*inside.includes, *named))
    effects.apply(turn, inside, context, Span(), name=name)
    return f"{slug(name)}/{zone.bearer}"
