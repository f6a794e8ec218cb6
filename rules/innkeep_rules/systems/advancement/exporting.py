"""/char export: a character as a file, to keep or to take to another server."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, JsonValue

from innkeep_rules.kernel import READ, Event, Intent, Model, Socket, Turn
from innkeep_rules.systems import rolling, scenes
from innkeep_rules.systems.creatures import Build
from innkeep_rules.systems.inventory import ITEMS, contents
from innkeep_rules.vocabulary import StatBlock
from innkeep_rules.vocabulary.terms import Name

from .experience import Experience
from .options import system
from .state import Career

MOST_OF_A_THING = 10**9


class Keepsake(NamedTuple):
    """What a higher system keeps in a character's file. `unpack` may raise ValidationError."""

    pack: Callable[[Turn, str], JsonValue]
    unpack: Callable[[Turn, str, JsonValue], None]


KEEPSAKES = Socket[str, Keepsake]()


class CharacterFile(Model):
    format: Literal["innkeep-character-1"]
    name: str
    block: StatBlock
    career: Career = Career()
    macros: dict[str, str] = {}
    copper: int = Field(default=0, ge=0, le=99)
    """Beside the block's whole gold pieces."""
    oddments: dict[Name, Annotated[int, Field(ge=1, le=MOST_OF_A_THING)]] = {}
    """Gear that is only a name."""
    attuned: tuple[str, ...] = ()
    xp: int = Field(default=0, ge=0, le=MOST_OF_A_THING)
    keepsakes: dict[str, JsonValue] = {}


class Export(Intent):
    policy = READ

    actor: str = ""


class Exported(Event):
    journalled = False

    file: CharacterFile


@system.handles
def export_character(turn: Turn, intent: Export) -> None:
    me = scenes.own_character(turn, intent.actor)
    bag, gear, oddments = contents(turn, me.id), Counter[str](), Counter[str]()
    # A new character wears the first things that fit.
    for held in sorted(bag.items, key=lambda held: not held.equipped):
        if held.item in turn.catalogue[ITEMS]:
            gear[held.item] += held.count
        else:
            oddments[held.name] += held.count
    packed = {name: each.pack(turn, me.id) for name, each in turn.registry[KEEPSAKES].items()}
    file = CharacterFile(
        format="innkeep-character-1",
        name=me.name,
        block=turn.get(Build, me.id).block.but(gear=dict(gear), gold=bag.copper // 100),
        career=turn.get(Career, me.id),
        macros=turn.get(rolling.Macros, me.id).dice,
        copper=bag.copper % 100,
        oddments=oddments,
        attuned=sorted(held.item for held in bag.items if held.attuned and held.item in gear),
        xp=min(MOST_OF_A_THING, turn.get(Experience, me.id).xp),
        keepsakes={name: value for name, value in packed.items() if value},
    )
    turn.emit(Exported(file=file))
