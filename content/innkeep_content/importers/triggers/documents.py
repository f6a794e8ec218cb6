"""From the JSON shape to the vocabulary's."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePath
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from innkeep_content.faults import ContentError, explained
from innkeep_content.formats import FORMATS, TOO_DEEP
from innkeep_content.importers.sources import Entries, Source
from innkeep_rules.kernel import Refused, slug
from innkeep_rules.systems.traps import MOST_TRAPS, TRIGGERS, Trap
from innkeep_rules.vocabulary import Op, ops, title
from innkeep_rules.vocabulary.triggers import MOST_DEPTH

from .reactions import REACTIONS
from .shape import EVENTS, WrittenLink, WrittenReaction, WrittenTrigger

Place = tuple[str, ...]

_MARKS = frozenset({"event_type", "reaction", "reactions", "next_trigger"})
_LONGEST_STEM = 44
_OPS: TypeAdapter[tuple[Op]] = TypeAdapter(tuple[Op])


def entries_in(document: Any, source: Source) -> Entries | None:
    stem = source.stem
    first = document[0] if isinstance(document, list) and document else document
    if not isinstance(first, dict) or _MARKS.isdisjoint(first):
        return None
    traps = read_traps(document, title(stem))
    numbered = [f"{stem[:_LONGEST_STEM]}-{n + 1}" for n in range(len(traps))]
    keys = numbered if isinstance(document, list) else [stem]
    written = (trap.model_dump(mode="json", exclude_defaults=True) for trap in traps)
    return {TRIGGERS.name: dict(zip(keys, written, strict=True))}


def traps_in_file(name: str, data: bytes) -> list[Trap]:
    try:
        return read_traps(FORMATS[".json"](data), title(slug(PurePath(name).stem)))
    except RecursionError as error:
        raise Refused(TOO_DEEP) from error


def read_traps(document: Any, name: str) -> list[Trap]:
    """One trigger or a list of them. `name` is for any that has no label."""
    if not isinstance(document, list):
        return [_trap(document, name, ())]
    if not 0 < len(document) <= MOST_TRAPS:
        raise Refused(f"A list holds from 1 to {MOST_TRAPS} triggers. Add one, or split the list.")
    return [_trap(each, f"{name} {n + 1}", (str(n),)) for n, each in enumerate(document)]


def _trap(document: Any, name: str, place: Place) -> Trap:
    _refuse_a_long_chain(document, place)
    with _naming_fields(document, place, WrittenTrigger):
        written = WrittenTrigger.model_validate(document)
    fields = _link(written, place) | {
        "name": (written.label or "").strip() or name,
        "label": "",
        "room": any(event.endswith("_ROOM") for event in written.event_type),
        **written.model_dump(include={"squares", "hidden", "affects", "note"}),
    }
    with _naming_fields({}, place, Trap):
        return Trap.model_validate(fields)


def _link(written: WrittenLink, place: Place) -> dict[str, Any]:
    steps = [
        _op(reaction, (*place, field, *[str(n)] * (len(reactions) > 1), "args"))
        for field, reactions in (("reaction", written.reaction), ("reactions", written.reactions))
        for n, reaction in enumerate(reactions)
    ]
    if (condition := written.condition) and condition.dc:
        outcome = {"success" if written.succeeding else "fail": steps}
        steps = [ops.Check(check=condition.skill or "perception", dc=condition.dc, **outcome)]
    following, after = written.next_trigger, (*place, "next_trigger")
    if following and following.event_type != ("CHAIN",):
        raise Refused(f"{'.'.join(after)}.event_type: it follows another trigger, so write CHAIN")
    return {
        "on": tuple(dict.fromkeys(EVENTS[event] for event in written.event_type)),
        "label": written.label or "",
        "cooldown": written.cooldown or 0,
        "ops": steps,
        "next": following and _link(following, after),
        **written.model_dump(include={"once", "once_per_turn", "when"}),
    }


def _op(reaction: WrittenReaction, place: Place) -> Op:
    if kind := REACTIONS.get(reaction.type):
        with _naming_fields(reaction.args, place, kind):
            return kind.model_validate(reaction.args).op()
    try:
        return _OPS.validate_python([reaction.args])[0]
    except ValidationError as error:  # Faults are explained for ops in a list, as content has them.
        faults = explained(error, [reaction.args], place, Trap)
        raise ContentError([fault.replace("args.0", "args", 1) for fault in faults]) from error


def _refuse_a_long_chain(link: Any, place: Place) -> None:
    for _ in range(MOST_DEPTH):
        link = link.get("next_trigger") if isinstance(link, dict) else None
    if link:
        where = ".".join((*place, "next_trigger"))
        raise Refused(f"{where}: a chain holds at most {MOST_DEPTH} triggers; shorten it")


@contextmanager
def _naming_fields(written: Any, place: Place, model: type[BaseModel]) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise ContentError(list(explained(error, written, place, model))) from error
