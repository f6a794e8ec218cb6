"""/char export and /char import: a character as a file, to keep or to take to another server."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, JsonValue, ValidationError

from innkeep_rules.kernel import READ, Event, Intent, Model, Refused, Socket, Turn, complaint, slug
from innkeep_rules.systems import characters, rolling, scenes, vitals
from innkeep_rules.systems.creatures import Build
from innkeep_rules.systems.inventory import ITEMS, Inventory, contents, holding
from innkeep_rules.systems.inventory.state import Held
from innkeep_rules.vocabulary import StatBlock, faults_in
from innkeep_rules.vocabulary.terms import Name

from .experience import Experience
from .figures import ADJUSTMENTS
from .options import system
from .state import TOP_LEVEL, Career

LARGEST_FILE = 200_000
LARGEST_IMPORT = 5 * 2**20
"""Of a file from another tool, in bytes."""
TOO_LARGE = f"That file is too large: a character is at most {LARGEST_IMPORT >> 20} MiB."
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


class Import(Intent):
    policy = characters.MakePregen.policy

    text: str
    name: str = ""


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


@system.handles
def import_character(turn: Turn, intent: Import) -> None:
    try:
        _bring_in(turn, CharacterFile.model_validate_json(intent.text), intent.name)
    except ValidationError as error:
        fault = "".join(f"{part}: " for part in error.errors()[0]["loc"]) + complaint(error)
        raise Refused(f"That is not a file from /char export ({fault}).") from None


def _bring_in(turn: Turn, file: CharacterFile, new_name: str) -> None:
    if fault := next(_faults(turn, file.block), ""):
        raise Refused(f"That character cannot come to this server: {fault}.")
    character = characters.make(turn, new_name or file.name, file.block, file.career)
    turn.put(character.id, Experience(xp=file.xp))
    holding.pay(turn, character.id, -file.copper)
    for name, count in file.oddments.items():
        add_oddment(turn, character.id, name, count)
    _attune(turn, character.id, file.attuned)
    for name, dice in file.macros.items():
        rolling.keep_macro(turn, character.id, name, dice)
    for name, keepsake in turn.registry[KEEPSAKES].items():
        if name in file.keepsakes:
            keepsake.unpack(turn, character.id, file.keepsakes[name])


def add_oddment(turn: Turn, creature: str, name: str, count: int) -> None:
    key = f"odd-{slug(name)}"[:48]
    holding.add(turn, creature, Held(key=key, item=key, name=name, count=count))


def _attune(turn: Turn, creature: str, items: tuple[str, ...]) -> None:
    before = vitals.max_hp(turn, creature)
    for item in items:
        held = next((h for h in turn.get(Inventory, creature).items if h.item == item), None)
        if not (held and held.rules(turn.catalogue).attunement):
            raise Refused(f"That character carries no “{item[:60]}” that takes attunement.")
        worn = held.equipped or not holding.room_for(turn, creature, held)
        holding.update(turn, creature, held.but(attuned=True, equipped=worn))
    if (rise := vitals.max_hp(turn, creature) - before) > 0:
        vitals.regain(turn, creature, rise, cause="Attunement")


def _faults(turn: Turn, block: StatBlock) -> Iterator[str]:
    if not 1 <= block.level <= TOP_LEVEL or min(block.classes.values()) < 1:
        yield f"a character has 1 to {TOP_LEVEL} levels"
    if not all(1 <= count <= MOST_OF_A_THING for count in (*block.gear.values(), block.gold or 1)):
        yield f"an amount of gear or gold runs from 1 to {MOST_OF_A_THING:,}"
    # Adjustments name the character's own attacks, and a class from elsewhere brings its Hit Dice.
    traits = {key: each for key, each in block.traits.items() if key != ADJUSTMENTS}
    has_own_dice = any(key.startswith("hit-d") for key in block.pools)
    checked = block.but(traits=traits, classes={} if has_own_dice else block.classes)
    yield from faults_in(checked, turn.catalogue)
