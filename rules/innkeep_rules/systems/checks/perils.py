"""What a save is against, read from its ops, for traits such as Brave and Fey Ancestry."""

from collections.abc import Iterable, Iterator

from innkeep_rules.kernel import Turn
from innkeep_rules.systems import stats
from innkeep_rules.systems.effects import EFFECTS
from innkeep_rules.systems.stats import Context
from innkeep_rules.vocabulary import Effect, Op, ops


def perils(turn: Turn, save: ops.Save, context: Context) -> tuple[str, ...]:
    """Words such as `against-charmed`, and `by-fey` for whoever first caused the save."""
    cause = context.origin.source or context.actor
    by = (f"by-{stats.profile(turn, cause).block.type}",) if cause != context.target else ()
    if not (save.fail or save.success or save.against):
        return by
    return (*by, *(f"against-{key}" for key in _at_stake(turn, save, context)))


def _at_stake(turn: Turn, save: ops.Save, context: Context) -> list[str]:
    """The effects that a failure would bring and a success would end, with all they include."""
    found: list[str | Effect] = [*save.against]
    found += (op.apply for op in followed(save.fail, context) if isinstance(op, ops.Apply))
    for op in followed(save.success, context):
        if isinstance(op, ops.Remove):
            found += _running(turn, context) if op.remove == "this" else [op.remove]
    keys: list[str] = []
    for each in found:
        if isinstance(each, Effect):
            found += each.includes
        elif each not in keys and each in turn.catalogue[EFFECTS]:
            keys.append(each)
            found += turn.catalogue[EFFECTS][each].includes
    return keys


def followed(steps: Iterable[Op], context: Context) -> Iterator[Op]:
    for op in steps:
        if isinstance(op, ops.Choose):
            yield from followed(op.choose.get(context.choice, ()), context)
        elif isinstance(op, ops.If):
            yield from followed((*op.then, *op.otherwise), context)
        else:
            yield op


def _running(turn: Turn, context: Context) -> Iterator[str | Effect]:
    for trait in stats.profile(turn, context.actor).traits:
        if trait.origin.instance and trait.origin.instance == context.origin.instance:
            yield from (trait.key, trait.effect)
