"""What /roll is given is dice, else a macro, else the name of a check or save."""

import re
from functools import cache
from typing import Self

from msgspec.structs import replace

from innkeep_rules.dice import DiceError, Roll, parse, read
from innkeep_rules.kernel import Event, Intent, Policy, Refused, Turn, Viewer, choose
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems import checks, scenes, turns, vitals
from innkeep_rules.systems.checks import Kind
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import SKILLS, title

from .macros import expanded, system

_NAMED = re.compile(
    r"(?P<name>[a-z][a-z ']{2,}?)(?: (?:with )?(?P<mode>adv|dis)(?:adv)?(?:antage)?)?"
    r" ?(?P<bonus>[-+].*)?"
)
_DEATH = Kind("save", None, "death")


class RollDice(Intent):
    policy = Policy(while_paused=True, while_waiting=True)

    dice: str
    blind: bool = False
    private: bool = False
    dc: int | None = None
    actor: str = ""


class Rolled(Event):
    user: int
    label: str
    rolls: tuple[Roll, ...]
    """Empty for a viewer who may not see a blind roll."""
    dc: int | None = None
    blind: bool = False
    private: bool = False

    def shown_to(self, viewer: Viewer) -> Self | None:
        if viewer.gm:
            return self
        if self.private and viewer.user != self.user:
            return None
        return self.but(rolls=(), dc=None) if self.blind else self


@cache
def named_tests() -> dict[str, Kind]:
    tests = {title(skill): Kind.check(skill) for skill in SKILLS}
    for short, name in ABILITIES.items():
        tests |= {
            f"{name.title()} check": Kind.check(short),
            f"{name.title()} save": Kind("save", short),
        }
    return tests | {"Initiative": Kind("check", "dex", "initiative"), "Death save": _DEATH}


@system.handles
def roll_dice(turn: Turn, intent: RollDice) -> None:
    turn.discreet |= intent.blind and turn.caller.gm
    try:
        request = read(intent.dice)
    except DiceError:
        if macro := expanded(turn, intent.dice, intent.actor):
            name, dice = macro
            request = read(dice)
            request = request._replace(label=request.label or name)
        elif named := _NAMED.fullmatch(" ".join(intent.dice.casefold().replace("−", "-").split())):
            _roll_test(turn, intent, named)
            return
        else:
            raise
    rolls = [request.expression.roll(turn.dice) for _ in range(request.repeats)]
    turn.emit(
        Rolled(
            user=turn.caller.user,
            label=request.label,
            rolls=tuple(rolls),
            dc=intent.dc,
            blind=intent.blind,
            private=intent.private,
        )
    )


def _roll_test(turn: Turn, intent: RollDice, named: re.Match[str]) -> None:
    kind = choose(spelled_out(named["name"]), named_tests(), "skill or save")
    roller = scenes.own_character(turn, intent.actor, borrowed=True)
    mode = {"adv": ["advantage"], "dis": ["disadvantage"]}.get(named["mode"], [])
    tags = frozenset(mode + ["blind"] * intent.blind)
    bonus = named["bonus"] and str(parse(named["bonus"]))
    if kind == _DEATH:
        if not vitals.is_dying(turn, roller.id) or turns.in_fight(turn, roller.id):
            raise Refused("A death save is for the dying. In a fight it is rolled on their turn.")
        turn.queue(replace(vitals.DeathSave.of(roller.id, frozenset(mode)), bonus=bonus))
        return
    context = Context(actor=roller.id, target=roller.id, tags=tags)
    turn.queue(
        checks.Test(context=context, creature=roller.id, kind=kind, dc=intent.dc, bonus=bonus)
    )


def spelled_out(name: str) -> str:
    """`dex` is a Dexterity check, and `dex saving throw` a Dexterity save."""
    first, _, rest = name.replace("saving throw", "save").partition(" ")
    for short, ability in ABILITIES.items():
        if first in (short, ability):
            return f"{ability} {rest or 'check'}"
    return f"{first} {rest}".removesuffix(" check").strip()
