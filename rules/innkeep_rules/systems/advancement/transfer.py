"""/char import, of a file that /char export made."""

from collections.abc import Iterator

from pydantic import ValidationError

from innkeep_rules.kernel import Intent, Refused, Turn, complaint, slug, take_time
from innkeep_rules.systems import characters, rolling, vitals
from innkeep_rules.systems.inventory import Inventory, holding
from innkeep_rules.systems.inventory.state import Held
from innkeep_rules.vocabulary import StatBlock, faults_in

from .experience import Experience
from .exporting import KEEPSAKES, MOST_OF_A_THING, CharacterFile
from .figures import ADJUSTMENTS
from .options import system
from .state import TOP_LEVEL

LARGEST_FILE = 200_000
LARGEST_IMPORT = 5 * 2**20
"""Limit on characters: a file for /char import, in bytes."""
TOO_LARGE = (
    f"That file is too large: a character is at most {LARGEST_IMPORT >> 20} MiB."
    " Remove its pictures and export it again, or type its numbers into /char quick."
)


class Import(Intent):
    policy = characters.MakePregen.policy

    text: str
    name: str = ""


@system.handles
def import_character(turn: Turn, intent: Import) -> None:
    take_time()
    try:
        _bring_in(turn, CharacterFile.model_validate_json(intent.text), intent.name)
    except ValidationError as error:
        fault = "".join(f"{part}: " for part in error.errors()[0]["loc"]) + complaint(error)
        raise Refused(f"That is not a file from /char export ({fault}). Export it again.") from None


def _bring_in(turn: Turn, file: CharacterFile, new_name: str) -> None:
    if fault := next(_faults(turn, file.block), ""):
        raise Refused(
            f"That character cannot come to this server: {fault}."
            " A GM can add what is missing, or /char quick makes it from its numbers."
        )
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
            raise Refused(
                f"That character carries no “{item[:60]}” that takes attunement. Export it again."
            )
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
