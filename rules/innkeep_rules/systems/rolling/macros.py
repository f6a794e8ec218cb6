"""Rolls that a character keeps under a name."""

import re
from collections.abc import Collection

from innkeep_rules.dice import DiceError, Request, read
from innkeep_rules.kernel import READ, Event, Intent, Record, Refused, System, Turn, choose, fold
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems import scenes
from innkeep_rules.systems.creatures import Creature, Player, player_key
from innkeep_rules.vocabulary import SKILLS

system = System(__package__)

MOST_MACROS = 25
"""Limit on characters: macros of one character."""
LONGEST_ROLL = 100

_NAME = re.compile(r"[^\W\d_]\w{1,29}")
_FIRST_WORD = re.compile(r"\s*(?P<repeats>\d+ *[x#] *)?(?P<name>\w+)(?P<rest>.*)", re.DOTALL)
_TAKEN = frozenset({
    *ABILITIES, *ABILITIES.values(), *(skill.split("-")[0] for skill in SKILLS),
    "initiative", "death", "adv", "advantage", "dis", "disadvantage",
})  # fmt: skip


class Macros(Record):
    noun = "macros"

    dice: dict[str, str] = {}


class SetMacro(Intent):
    """With no name, it only lists them."""

    policy = READ

    name: str = ""
    dice: str = ""
    remove: bool = False
    actor: str = ""


class MacrosListed(Event):
    journalled = False

    creature: Creature
    dice: dict[str, str]


def macros_of(turn: Turn, actor: str) -> dict[str, str]:
    """Those of the named creature or the caller's character. Rolling needs neither."""
    if not (actor or turn.get(Player, player_key(turn.caller.user)).active):
        return {}
    return turn.get(Macros, scenes.own_character(turn, actor).id).dice


def expanded(turn: Turn, typed: str, actor: str) -> tuple[str, str] | None:
    """The macro that a roll starts with, and the roll with its dice in its place."""
    found = _FIRST_WORD.fullmatch(typed)
    if not found or not (dice := macros_of(turn, actor).get(fold(found["name"]))):
        return None
    whole = f"({dice})" if found["rest"].strip() else dice
    return fold(found["name"]), f"{found['repeats'] or ''}{whole}{found['rest']}"


def keep_macro(turn: Turn, creature: str, typed: str, dice: str) -> None:
    name, request = macro_name(typed, _TAKEN), read(dice)
    refuse_unless_one_roll(request, notation := str(request.expression))
    store_macro(turn, creature, name, notation)


def macro_name(typed: str, taken: Collection[str]) -> str:
    if not _NAME.fullmatch(name := fold(typed)):
        raise Refused("A macro's name is one word of 2 to 30 letters or digits, such as: shove")
    if name in taken or _is_dice(name):
        raise Refused(f"“{name}” already means something to /roll. Choose another name.")
    return name


def refuse_unless_one_roll(request: Request, notation: str) -> None:
    if request.label or request.repeats > 1 or len(notation) > LONGEST_ROLL:
        raise Refused(f"A macro is one roll with no label, in up to {LONGEST_ROLL} characters.")


def store_macro(turn: Turn, creature: str, name: str, notation: str) -> None:
    kept = turn.get(Macros, creature).dice
    if name not in kept and len(kept) >= MOST_MACROS:
        raise Refused(f"A character can keep {MOST_MACROS} macros. Remove one first.")
    turn.put(creature, Macros(dice=kept | {name: notation}))


@system.handles
def set_macro(turn: Turn, intent: SetMacro) -> None:
    me = scenes.own_character(turn, intent.actor)
    if intent.remove and intent.name:
        kept = turn.get(Macros, me.id).dice
        name = choose(intent.name, {each: each for each in kept}, "macro")
        turn.put(me.id, Macros(dice={key: dice for key, dice in kept.items() if key != name}))
    elif intent.name and intent.dice:
        keep_macro(turn, me.id, intent.name, intent.dice)
    elif intent.name or intent.dice or intent.remove:
        raise Refused("Give a name, with either its dice or remove:True.")
    turn.emit(MacrosListed(creature=me, dice=turn.get(Macros, me.id).dice))


def _is_dice(name: str) -> bool:
    try:
        read(name)
    except DiceError:
        return False
    return True
