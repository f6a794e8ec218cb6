"""From the vocabulary's shape to the JSON one, which reads back as the same trigger."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from innkeep_rules.systems.traps import Trap
from innkeep_rules.vocabulary import Op, Trigger, ops, title

from .reactions import ANY_OP, REACTIONS, plain
from .shape import EVENTS

_DCS = range(1, 41)


def document_of(trap: Trap) -> dict[str, Any]:
    link = _link(trap.but(label=trap.label or trap.name), "_TILE" if trap.room else "_ROOM")
    own = trap.model_dump(include={"squares", "hidden", "affects", "note"}, exclude_defaults=True)
    return link | own


def _link(trigger: Trigger, other_kind: str) -> dict[str, Any]:
    names = {moment: event for event, moment in EVENTS.items() if not event.endswith(other_kind)}
    events = [names[moment] for moment in trigger.on]
    test = trigger.test if trigger.test and _is_plain(trigger.test) else None
    reactions = [_reaction(op) for op in (trigger.reactions if test else trigger.ops)]
    document = {
        "event_type": events[0] if len(events) == 1 else events,
        **{key: getattr(trigger, key) for key in ("label", "cooldown", "once", "once_per_turn")},
        "when": trigger.when,
        "condition": _condition(test),
        "on_success": bool(test and test.success),
        **({"reaction": reactions[0]} if len(reactions) == 1 else {"reactions": reactions}),
        "next_trigger": trigger.next and _link(trigger.next, other_kind),
    }
    return {key: value for key, value in document.items() if value}


def _is_plain(test: ops.Check) -> bool:
    """Any other check is written as an op, which says all of it."""
    is_alone = test.to == "target" and test.roller == "actor" and not test.versus
    return is_alone and len(test.check) == 1 and plain(test.dc) in _DCS


def _condition(test: ops.Check | None) -> dict[str, Any]:
    if not test:
        return {"type": "AlwaysTrue"}
    return {"type": "SkillCheck", "skill": title(test.check[0]), "dc": int(test.dc)}


def _reaction(op: Op) -> dict[str, Any]:
    for name, kind in REACTIONS.items():
        with suppress(ValidationError):
            if (args := kind.args_of(op)) and kind.model_validate(args).op() == op:
                return {"type": name, "args": {k: v for k, v in args.items() if v is not None}}
    return {"type": ANY_OP, "args": op.model_dump(mode="json", exclude_defaults=True)}
