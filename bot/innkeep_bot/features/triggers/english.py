"""Reading a trigger back in plain English. The result is plain text."""

import json
from collections.abc import Sequence

from innkeep_bot.ui.words import counted, listing, skill_name
from innkeep_rules.systems.traps import Trap
from innkeep_rules.vocabulary import Op, Trigger, ops, title

_WHO = {"everyone": "a creature", "party": "one of the party", "enemies": "a monster"}
_DOES = {
    "enter": "enters {}",
    "leave": "leaves {}",
    "step": "takes a step in {}",
    "damaged": "takes damage in {}",
    "turn_start": "starts its turn in {}",
    "turn_end": "ends its turn in {}",
    "death": "dies in {}",
    "rest": "finishes a rest in {}",
    "interaction": "interacts with it in {}",
    "chain": "sets off another trigger in {}",
}


def in_english(trap: Trap) -> list[str]:
    """A sentence for the trigger, and one for each that follows it."""
    deeds = " or ".join(
        _DOES[moment].format(trap.squares.upper() or "the scene") for moment in trap.on
    )
    first = f"When {_WHO[trap.affects]} {deeds}{_conditions(trap, ' and ')}: {_outcome(trap)}"
    return [first, *map(_following, trap.links[1:])]


def _following(link: Trigger) -> str:
    label = f" ({link.label})" if link.label else ""
    return f"Then{label}{_conditions(link, ', if it ')}: {_outcome(link)}"


def _conditions(trigger: Trigger, opening: str) -> str:
    said = ""
    if test := trigger.test:
        said = (
            f"{opening}{'passes' if test.success else 'fails'} {_roll(test.dc, test.check)} check"
        )
    return said + f", provided “{trigger.when}”" * bool(trigger.when)


def _outcome(trigger: Trigger) -> str:
    limits = [
        " Once only." * trigger.once,
        " Once a turn for each creature." * trigger.once_per_turn,
        f" Cooldown: {counted(trigger.cooldown, 'turn')}." * bool(trigger.cooldown),
    ]
    return f"{_all(trigger.reactions)}.".replace(".”.", ".”") + "".join(limits)


def _roll(dc: str, tests: Sequence[str]) -> str:
    return f"a DC {dc} {' or '.join(map(skill_name, tests))}"


def _all(steps: Sequence[Op]) -> str:
    said = [_steering(op) or _deed(op) or _scenery(op) for op in steps]
    whens = (f" (if “{op.when}”)" * bool(op.when) for op in steps)
    return listing(list(map(str.__add__, said, whens)) or ["nothing happens"])


def _branches(**branches: Sequence[Op]) -> str:
    said = (f"{name.replace('_', ' ')}, {_all(steps)}" for name, steps in branches.items() if steps)
    return f"({'; '.join(said)})"


def _steering(op: Op) -> str | None:
    match op:
        case ops.Save(fail=(), success=()):
            return f"{_all(op.half)}, or half with {_roll(op.dc, op.save)} save"
        case ops.Save():
            outcomes = _branches(
                halved_on_a_success=op.half, on_a_failure=op.fail, on_a_success=op.success
            )
            return f"it makes {_roll(op.dc, op.save)} save {outcomes}"
        case ops.Check():
            outcomes = _branches(on_a_failure=op.fail, on_a_success=op.success)
            return f"it makes {_roll(op.dc, op.check)} check {outcomes}"
        case ops.Attack():
            return f"it is attacked at +{op.bonus} {_branches(on_a_hit=op.hit)}"
        case ops.If():
            return f"“{op.condition}” is asked {_branches(if_so=op.then, if_not=op.otherwise)}"
    return None


def _deed(op: Op) -> str | None:
    match op:
        case ops.Damage():
            taken = " ".join(filter(None, ("it takes", op.damage, op.type, "damage")))
            return f"{taken} {_branches(if_hurt=op.then)}" if op.then else taken
        case ops.Heal():
            return f"it gains {op.heal} {'temporary ' * op.temporary}HP"
        case ops.Apply():
            name = title(op.apply) if isinstance(op.apply, str) else op.apply.name or "an effect"
            return f"it gets {name}" + f" ({op.duration})" * bool(op.duration)
        case ops.Remove():
            return f"it loses {title(op.remove)}"
        case ops.Become():
            return f"it becomes {op.become}"
        case ops.Move(square=str(square)):
            return f"it is moved to {square.upper()}"
    return None


def _scenery(op: Op) -> str:
    match op:
        case ops.Alert():
            return f"the GM is told “{op.alert}”"
        case ops.Narrate():
            return f"the table is told “{op.narrate}”"
        case ops.Reveal():
            return f"the fog lifts from {op.reveal.upper()}"
        case ops.Spawn():
            place = f" at {op.square.upper()}" if op.square else ""
            return (
                f"{op.count} {title(op.spawn)} {'appears' if op.count == '1' else 'appear'}{place}"
            )
    written = op.model_dump(mode="json", exclude_defaults=True, exclude={"when"})
    return f"the op {json.dumps(written, ensure_ascii=False)} runs"
