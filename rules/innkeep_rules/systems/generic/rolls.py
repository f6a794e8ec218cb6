"""/roll and /char macro. A roll that starts with a name is the game's check."""

import re
from collections.abc import Iterable
from typing import Self

from msgspec.structs import asdict

from innkeep_rules.dice import Request, Roll, parse, read
from innkeep_rules.kernel import TOPICS, Refused, Suggest, Turn, Viewer
from innkeep_rules.rulesets.generic import Check, Kind, filled, starts_with_a_name
from innkeep_rules.rulesets.generic.game import ALL_CHECKS
from innkeep_rules.systems import rolling, scenes, stats
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.systems.rolling import macros

from .names import INITIATIVE, blank_values, mended, rollable, spelt
from .state import rules_of, stat_of, system, values_of


class Thrown(rolling.Rolled):
    """Dice that are no check."""


class Checked(rolling.Rolled):
    creature: Creature
    kind: Kind
    terms: tuple[tuple[str, int], ...]
    """What the check's value is made of."""
    score: int
    verdict: str

    def shown_to(self, viewer: Viewer) -> Self | None:
        shown = super().shown_to(viewer)
        return shown.but(terms=(), score=0, verdict="") if shown and not shown.rolls else shown


@system.handles
def roll_dice(turn: Turn, intent: rolling.RollDice) -> None:
    turn.discreet |= intent.blind and turn.caller.gm
    blank = blank_values(turn)
    label, text = macros.expanded(turn, intent.dice, intent.actor) or (
        "",
        mended(turn, intent.dice),
    )
    opening = macros.macros_of(turn, intent.actor)[label] if label else text
    is_check = starts_with_a_name(opening, blank)
    is_initiative = not is_check and starts_with_a_name(opening, [INITIATIVE])
    names_a_value = filled(text, blank) != filled(text, dict.fromkeys(blank, 2))
    roller = Creature.blank
    if is_initiative or names_a_value:
        roller = scenes.own_character(turn, intent.actor, borrowed=True)
    if is_initiative:
        label = label or INITIATIVE.title()
        text = re.sub(f"(?i){INITIATIVE}", initiative_of(turn, roller.id), text, count=1)
    request = read(filled(text, values_of(turn, roller.id) if roller.id else blank))
    told = rolling.Rolled(
        user=turn.caller.user,
        label=request.label or label,
        rolls=tuple(() if is_check else _rolls(turn, request)),
        dc=intent.dc,
        blind=intent.blind,
        private=intent.private,
    )
    if is_check:
        _check(turn, roller, spelt(turn, text, request.label), request, told)
    else:
        turn.emit(Thrown(**asdict(told)))


@system.handles
def set_macro(turn: Turn, intent: rolling.SetMacro) -> None:
    """It is kept as typed, so that it follows the attributes that it names."""
    if intent.name and intent.dice and not intent.remove:
        me, blank = scenes.own_character(turn, intent.actor), blank_values(turn)
        name = macros.macro_name(intent.name, {*blank, INITIATIVE})
        macros.refuse_unless_one_roll(read(filled(intent.dice, blank)), intent.dice)
        macros.store_macro(turn, me.id, name, " ".join(intent.dice.split()))
        intent = rolling.SetMacro(actor=intent.actor)
    macros.set_macro(turn, intent)


@system.plugs(TOPICS, "test")
def _suggested(turn: Turn, ask: Suggest) -> Iterable[str]:
    if any(map(str.isdigit, ask.typed)):
        return ()
    return dict.fromkeys([*macros.macros_of(turn, ask.actor), *rollable(turn), INITIATIVE.title()])


def initiative_of(turn: Turn, creature: str) -> str:
    """As plain dice, with its effects."""
    dice = filled(rules_of(turn.catalogue).game.initiative, values_of(turn, creature))
    bonuses = (str(amount) for _, _, amount in _bonuses(turn, creature, INITIATIVE))
    return dice + "".join(each if each.startswith("-") else f"+{each}" for each in bonuses)


def roll_stat(name: str) -> str:
    """For a bonus to a roll, which is apart from any value that a game calls the same."""
    return stat_of(stat_of(name))


def _check(turn: Turn, roller: Creature, name: str, request: Request, told: rolling.Rolled) -> None:
    if request.repeats > 1:
        raise Refused("Roll one check at a time.")
    rules, terms = rules_of(turn.catalogue), [(name, request.expression.roll(turn.dice).total)]
    for source, _, amount in _bonuses(turn, roller.id, ALL_CHECKS):
        terms.append((source, parse(str(amount)).roll(turn.dice).total))
    check = Check(sum(amount for _, amount in terms), told.dc)
    roll, score, verdict = rules.resolve_check(check, turn.dice)
    turn.emit(
        Checked(
            **asdict(told.but(label=told.label or name, rolls=(roll,))),
            creature=roller,
            kind=rules.kind_of_check,
            terms=tuple(terms),
            score=score,
            verdict=verdict,
        )
    )


def _rolls(turn: Turn, request: Request) -> list[Roll]:
    return [request.expression.roll(turn.dice) for _ in range(request.repeats)]


def _bonuses(turn: Turn, creature: str, to: str) -> tuple[stats.Change, ...]:
    return stats.read(turn, creature, (roll_stat(to),)).changes
