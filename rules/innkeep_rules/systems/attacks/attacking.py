"""An attack from its roll to its damage (SRD p7, p14-16)."""

from typing import Literal, Self

from innkeep_rules.kernel import Event, Turn, Viewer
from innkeep_rules.systems import checks, positions, powers, stats
from innkeep_rules.systems.checks import D20Roll
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.powers import OPS
from innkeep_rules.systems.stats import Breakdown, Context, Rider
from innkeep_rules.vocabulary import DamageType, Moment, filled, number, ops

from .senses import sees, system


class AttackRolled(Event):
    attacker: Creature
    target: Creature
    name: str
    roll: D20Roll
    armor_class: Breakdown | None
    outcome: Literal["miss", "hit", "critical"]

    def shown_to(self, viewer: Viewer) -> Self:
        return self if self.target.open_to(viewer) else self.but(armor_class=None)


@system.plugs(OPS, ops.Attack)
def attack(turn: Turn, op: ops.Attack, context: Context) -> None:
    if op.attack == "melee" and not op.remote and (context.distance or 0) <= positions.NEAR:
        positions.engage(turn, context.actor, context.target)
    damage_type = _first_damage_type(op) or context.damage_type
    context = context.but(tags=context.tags | {"attack", op.attack}, damage_type=damage_type)
    kind = checks.Kind("attack", context.ability)
    turn.queue(Attacking(context=context, creature=context.actor, kind=kind, op=op))


def _first_damage_type(attack: ops.Attack) -> DamageType | None:
    for op in attack.hit:
        if type(op) is ops.Damage:
            return op.type
    return None


class Attacking(checks.Test):
    """It keeps the roll and reads Armor Class afresh at each stage, which is how Shield works."""

    naturals = True

    op: ops.Attack
    riders: list[Rider] = []
    halved: bool = False
    called_off: bool = False

    def start(self, turn: Turn) -> str | None:
        target = self.context.target
        if "aimed_at" not in stats.profile(turn, target).moments:
            return self.swing(turn)
        powers.announce(turn, "aimed_at", target, self.context)
        return "swing"

    def swing(self, turn: Turn) -> str | None:
        context = self.context
        if self.called_off:
            return None
        flat = self.op.bonus
        if isinstance(flat, str):
            flat = number(flat, stats.scope(turn, self.creature, context))
        exposure = stats.read(turn, context.target, ("attacked",), context)
        modifiers = stats.read(turn, self.creature, ("d20", "attack"), context)
        ahead = exposure.sources("advantage")
        if "advantage" in context.tags:
            ahead += checks.ASKED_FOR
        if stats.is_blocked(turn, context.target, "attacked_with_advantage", context):
            ahead, modifiers = [], modifiers.without("advantage")
        self.roll = checks.roll_d20(
            turn,
            self.creature,
            self.kind,
            modifiers,
            advantage=ahead,
            disadvantage=(*exposure.sources("disadvantage"), *self._hindrances(turn)),
            proficient=self.op.proficient,
            flat=flat,
        )
        tags = context.tags - {"advantage", "disadvantage"} | {self.roll.mode}
        self.context = context.but(tags=tags)
        known = stats.profile(turn, self.creature)
        if "natural_20" in known.modifiers:
            self.widen(turn, context)
        watched = self.invite_onlookers(turn, self.context)
        if "failing" in known.moments and not self.succeeds(turn):
            powers.announce(turn, "failing", self.creature, self.context)
        elif not watched:
            return self.defend(turn)
        return "defend"

    def defend(self, turn: Turn) -> str | None:
        target = self.context.target
        if "being_hit" not in stats.profile(turn, target).moments or not self.succeeds(turn):
            return self.land(turn)
        powers.announce(turn, "being_hit", target, self._judged(turn)[1])
        return "land"

    def land(self, turn: Turn) -> str | None:
        assert self.roll
        outcome, context = self._judged(turn)
        self.context = context
        turn.emit(
            AttackRolled(
                attacker=turn.get(Creature, self.creature),
                target=turn.get(Creature, context.target),
                name=context.name,
                roll=self.roll,
                armor_class=stats.read(turn, context.target, ("ac",), context),
                outcome=outcome,
            )
        )
        powers.announce(turn, "attacking", self.creature, context)
        powers.announce(turn, "being_attacked", context.target, context)
        if outcome == "miss":
            if glancing := checks.glancing_damage(turn, self.op.hit, context):
                powers.run(turn, glancing, context.but(halved=True))
            return turn.then(self.finish)
        powers.announce(turn, "hit", self.creature, context)
        return turn.then(self.wound)

    def wound(self, turn: Turn) -> str:
        context = self.context
        doubled = "critical" in context.tags
        blow = context.but(riders=tuple(self.riders), doubled=doubled, halved=self.halved)
        powers.run(turn, self.op.hit, blow)
        return "finish"

    def finish(self, turn: Turn) -> None:
        powers.announce(turn, "attacked", self.creature, self.context)

    def target_number(self, turn: Turn) -> int:
        return stats.read(turn, self.context.target, ("ac",), self.context).value

    def number_to_meet(self, turn: Turn) -> int | None:
        is_known = turn.get(Creature, self.context.target).open_to(turn.caller)
        return self.target_number(turn) if is_known else None

    def facts(self, turn: Turn, moment: Moment) -> dict[str, int] | None:
        if moment not in ("failing", "being_hit", "ally_failing", "foe_succeeding"):
            return {"die": self.roll.die} if self.roll else {}
        if moment == "being_hit" and not self.succeeds(turn):
            return None
        return super().facts(turn, moment)

    def amend(self, turn: Turn, op: ops.Amend, by: Context) -> None:
        if op.amend == "damage":
            self.riders.append((by.name, filled(op.add, stats.scope(turn, by.actor, by)), op.type))
        self.halved |= op.amend == "halve"
        if op.amend == "redirect":
            self.context = self.context.but(target=by.target, distance=None)
        self.called_off |= op.amend == "spare"
        super().amend(turn, op, by)

    def _judged(self, turn: Turn) -> tuple[Literal["miss", "hit", "critical"], Context]:
        context = self.context
        if not self.succeeds(turn):
            return "miss", context.but(tags=context.tags | {"miss"})
        helpless = stats.read(turn, context.target, ("attacked",), context).sources("critical")
        telling = helpless or (self.roll and self.roll.die >= self.top)
        if telling and not stats.is_blocked(turn, context.target, "critical_hits", context):
            return "critical", context.but(tags=context.tags | {"hit", "critical"})
        return "hit", context.but(tags=context.tags | {"hit"})

    def _hindrances(self, turn: Turn) -> list[str]:
        context = self.context
        found = [*checks.ASKED_FOR] if "disadvantage" in context.tags else []
        if self.op.attack == "melee":
            return found
        feet = positions.distance(turn, self.creature, context.target, context)
        grant = stats.profile(turn, self.creature).powers.get(context.power)
        if grant and grant.power.long_range and feet > grant.power.range:
            found.append("Long range")
        close = [c for c in positions.near_enemies(turn, self.creature) if c != context.target]
        close += [context.target] * (feet <= positions.NEAR)
        if any(stats.is_able(turn, c) and sees(turn, c, self.creature, context) for c in close):
            found.append("An enemy within 5 ft")
        return found
