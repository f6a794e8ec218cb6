"""A scene's trigger at work. A hidden one shows nothing until something comes of it."""

from collections.abc import Callable
from itertools import groupby

from innkeep_rules.grid import Space
from innkeep_rules.kernel import Event, Turn
from innkeep_rules.systems import checks, positions, powers, scenes, settings, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import Firing
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Moment, number, ops

from .schema import system
from .state import Found, Laid, Traps, armed, is_known, mount_of
from .visiting import Returning, Visiting

TRAP = "trap"
"""The tag on everything that a scene's trigger does."""
_NOTICEABLE = ("enter", "leave", "step", "interaction")

Concerns = Callable[[Laid], bool]


class TrapSprung(Event):
    creature: Creature
    name: str
    on_purpose: bool = False


class TrapNoticed(Event):
    creature: Creature
    name: str
    squares: str


def spring(
    turn: Turn, moment: Moment, seen: Context, concerns: Concerns | None = None, scene: str = ""
) -> None:
    """Set off the triggers that the actor stands on, or else those that `concerns` picks."""
    scene = scene or turn.get(scenes.Seat, seen.actor).scene
    waiting = [laid for laid in armed(turn, scene) if moment in laid.trap.on] if scene else []
    if not (waiting and settings.is_on(turn, system)):
        return
    creature, concerns = turn.get(Creature, seen.actor), concerns or _lies_under(turn, seen.actor)
    if scene != turn.scene:
        turn.queue(Visiting(scene=scene))
    for laid in waiting:
        if laid.affects(creature) and concerns(laid):
            set_off(turn, scene, laid, moment, seen)
    if scene != turn.scene:
        turn.queue(Returning(scene=turn.scene, victim=creature.id, left=turn.sequence))


def set_off(turn: Turn, scene: str, laid: Laid, moment: Moment, seen: Context) -> None:
    space = positions.space_of(turn, seen.actor)
    if space and laid.squares and not seen.centre:  # Where its pushes and pulls come from.
        nearest = min((Space(*square) for square in sorted(laid.squares)), key=space.feet_to)
        seen = seen.but(centre=nearest)
    seen = seen.but(target=seen.actor)
    Springing(
        context=seen.but(tags=frozenset({TRAP})),
        trigger=laid.trap.trigger,
        mount=mount_of(scene, laid),
        moment=moment,
    ).set_off(turn, seen, moment)


def _lies_under(turn: Turn, creature: str) -> Concerns:
    space = positions.space_of(turn, creature)
    under = space.squares() if space else []
    return lambda laid: not (laid.squares and laid.squares.isdisjoint(under))


class Springing(Firing):
    moment: Moment

    @property
    def kin(self) -> str:
        """A scene's triggers stop together, or each of a loop's would have its own run at it."""
        return self.mount.holder

    def start(self, turn: Turn) -> str | None:
        return super().start(turn) if self._still_applies(turn) else None

    def react(self, turn: Turn) -> str | None:
        return super().react(turn) if self._still_applies(turn) else None

    def check(self, turn: Turn, test: ops.Check) -> None:
        laid = self._laid(turn)
        if not laid.trap.hidden or (self._is_first() and is_known(turn, laid)):
            super().check(turn, test)
        else:
            self._check_in_secret(turn, laid, test)

    def _check_in_secret(self, turn: Turn, laid: Laid, test: ops.Check) -> None:
        context = self.context
        me = turn.get(Creature, context.actor)
        roll = checks.Test(
            context=context.but(tags=context.tags | {"blind"}),
            creature=me.id,
            kind=checks.best_of(turn, me.id, [checks.Kind.check(what) for what in test.check]),
            dc=number(test.dc, stats.scope(turn, me.id, context)),
        )
        roll.throw(turn)
        passed, roll.context = roll.succeeds(turn), context
        self.met = passed == bool(test.success)
        noticed = passed and not self.met and me.owner and self._can_be_noticed()
        if noticed or (self.met and not self._is_silent() and self._is_watched(turn)):
            positions.halt(turn, me.id)
            roll.dc = None if noticed else roll.dc
            roll.judge(turn)
        if noticed:
            self._disclose(
                turn, TrapNoticed(creature=me, name=context.name, squares=laid.trap.squares)
            )

    def carry_out(self, turn: Turn) -> None:
        laid, context = self._laid(turn), self.context
        known, is_first = is_known(turn, laid), self._is_first()
        if (is_first and known) or (not self._is_silent() and (not known or self.trigger.label)):
            sprung = TrapSprung(
                creature=turn.get(Creature, context.actor),
                name=context.name,
                on_purpose=is_first and known and self.trigger.on == ("interaction",),
            )
            self._disclose(turn, sprung)
        for attacks, steps in groupby(self.trigger.reactions, lambda op: type(op) is ops.Attack):
            if attacks:  # The trap makes the roll, with none of its victim's bonuses.
                turn.put(laid.id, Creature(id=laid.id, name=laid.trap.label))
                remote = tuple(step.but(remote=True) for step in steps)
                powers.run(turn, remote, context.but(actor=laid.id))
            else:
                powers.run(turn, tuple(steps), context)
        if is_first:
            under = _lies_under(turn, context.actor)
            spring(turn, "chain", context, lambda other: other.id != laid.id and under(other))

    def _still_applies(self, turn: Turn) -> bool:
        """A GM may have removed the trigger, or the creature, while a reaction was awaited."""
        here = any(laid.id == self.mount.name for laid in turn.get(Traps, turn.scene).laid)
        return here and bool(turn.get(Creature, self.context.actor).id)

    def _laid(self, turn: Turn) -> Laid:
        return next(each for each in turn.get(Traps, turn.scene).laid if each.id == self.mount.name)

    def _is_first(self) -> bool:
        return not self.place

    def _can_be_noticed(self) -> bool:
        return self._is_first() and self.moment in _NOTICEABLE

    def _is_silent(self) -> bool:
        return all(isinstance(op, ops.Alert) for op in self.trigger.reactions)

    def _is_watched(self, turn: Turn) -> bool:
        return self.context.actor not in positions.unseen(turn)

    def _disclose(self, turn: Turn, event: Event) -> None:
        positions.halt(turn, self.context.actor)
        if not self._is_watched(turn):
            return
        if not is_known(turn, self._laid(turn)):
            turn.put(turn.scene, Found(ids=(*turn.get(Found, turn.scene).ids, self.mount.name)))
        turn.emit(event)
