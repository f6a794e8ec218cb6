"""Making and changing a character, in a form."""

import re
from typing import Self

from innkeep_rules.kernel import (
    READ,
    Event,
    Intent,
    Record,
    Refused,
    Turn,
    Viewer,
    choose,
)
from innkeep_rules.rulesets.generic import key_of
from innkeep_rules.systems import advancement, characters, scenes
from innkeep_rules.systems.creatures import Creature, player_key

from .ready_made import BLANK, attributes_of
from .state import Attributes, rules_of, system

_SETTING = re.compile(r"(\D+?) ?[=:]? ?([-+]?\d{1,9})")


class Sketch(Record):
    """What a member last typed into the form, if it would not do."""

    rewinds = False

    character: str = ""
    name: str = ""
    attributes: str = ""


class OpenCharacter(Intent):
    policy = READ

    character: str = ""
    """Blank for a new one."""
    name: str = ""
    again: bool = False
    """With what was last typed."""


class WriteCharacter(Intent):
    policy = characters.MakePregen.policy

    sketch: Sketch

    def uses_authority(self) -> bool:
        return bool(self.sketch.character)


class FormOffered(Event):
    journalled = False

    sketch: Sketch
    limits: tuple[tuple[int, int], ...]


class FormRejected(Event):
    journalled = False

    character: str
    why: str


class Rewritten(Event):
    creature: Creature
    former_name: str
    changes: tuple[tuple[str, int, int], ...]
    reason: str = ""

    def shown_to(self, viewer: Viewer) -> Self:
        return self if self.creature.open_to(viewer) else self.but(changes=())


@system.handles
def begin_character(turn: Turn, intent: advancement.BeginCharacter) -> None:
    if intent.level:
        raise Refused("This game has no levels. Give only a name.")
    open_character(turn, OpenCharacter(name=intent.name))


@system.handles
def open_character(turn: Turn, intent: OpenCharacter) -> None:
    me = scenes.own_character(turn, intent.character) if intent.character else Creature.blank
    sketch = turn.get(Sketch, player_key(turn.caller.user))
    if not (intent.again and sketch.name and sketch.character == me.id):
        lines = "\n".join(f"{name} = {value}" for name, value in _present(turn, me).items())
        sketch = Sketch(character=me.id, name=me.name, attributes=lines)
    limits = [each[:2] for each in rules_of(turn.catalogue).game.ranges().values()]
    turn.emit(FormOffered(sketch=sketch.but(name=intent.name or sketch.name), limits=tuple(limits)))


@system.handles
def write_character(turn: Turn, intent: WriteCharacter) -> None:
    sketch, member = intent.sketch, player_key(turn.caller.user)
    me = scenes.own_character(turn, sketch.character) if sketch.character else Creature.blank
    try:
        values = _typed(turn, me, sketch.attributes)
        if me.id:
            characters.rename(turn.trial(), me, sketch.name)
        else:
            characters.free_name(turn, sketch.name)
    except Refused as refusal:
        turn.policy = READ  # Keeping what was typed is no action to undo.
        turn.put(member, sketch)
        turn.emit(FormRejected(character=me.id, why=str(refusal)))
        return
    turn.put(member, Sketch.blank)
    if me.id:
        _rewrite(turn, me, sketch.name, values)
    else:
        characters.make(turn, sketch.name, BLANK, Attributes(values=values))


@system.handles
def edit_character(turn: Turn, intent: advancement.EditCharacter) -> None:
    me = scenes.own_character(turn, intent.actor)
    if intent.max_hp or intent.add or intent.remove:
        raise Refused("In this game a character has a name and numbers. Change one of those.")
    if intent.name or intent.numbers or intent.scores:
        values = _typed(turn, me, f"{intent.numbers},{intent.scores}")
        _rewrite(turn, me, intent.name or me.name, values, intent.reason)
    else:
        open_character(turn, OpenCharacter(character=me.id))


def _present(turn: Turn, me: Creature) -> dict[str, int]:
    """By name. One who is yet to be made has the usual values."""
    stored = turn.get(Attributes, me.id).values if me.id else {}
    ranges = rules_of(turn.catalogue).game.ranges()
    return {name: stored.get(key_of(name), each.usual) for name, each in ranges.items()}


def _typed(turn: Turn, me: Creature, typed: str) -> dict[str, int]:
    present, given = _present(turn, me), dict[str, int]()
    for part in re.split("[\n,;]", typed.replace("−", "-")):
        if not (words := " ".join(part.split())):
            continue
        if not (setting := _SETTING.fullmatch(words)):
            example = next(iter(present), "Might")
            raise Refused(f"“{words[:60]}” needs an attribute and a number, as in {example} = 2.")
        name = choose(setting[1], {each: each for each in present}, "attribute")
        if given.setdefault(name, int(setting[2])) != int(setting[2]):
            raise Refused(f"{name} is given twice. Give it once.")
    return attributes_of(turn, present | given).values


def _rewrite(turn: Turn, me: Creature, name: str, values: dict[str, int], why: str = "") -> None:
    pairs = ((each, old, values[key_of(each)]) for each, old in _present(turn, me).items())
    changes = [pair for pair in pairs if pair[1] != pair[2]]
    if not changes and name == me.name:
        raise Refused("That changes nothing. Change the name or a number first.")
    turn.discreet |= me.owner is None
    turn.put(me.id, Attributes(values=turn.get(Attributes, me.id).values | values))
    now = characters.rename(turn, me, name) if name != me.name else me
    turn.emit(Rewritten(creature=now, former_name=me.name, changes=tuple(changes), reason=why))
