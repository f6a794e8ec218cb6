"""A member's characters: making one from a ready sheet, choosing among them, and deleting one."""

from fractions import Fraction

from innkeep_rules.kernel import (
    READ,
    Domain,
    Event,
    Intent,
    Policy,
    Record,
    Refused,
    System,
    Turn,
    choose,
    fold,
)
from innkeep_rules.systems import creatures, fights, scenes
from innkeep_rules.systems.creatures import CLASSES, Build, Creature, Player, player_key
from innkeep_rules.systems.fights import Glance
from innkeep_rules.vocabulary import StatBlock, faults_in, title

system = System(__package__)

PREGENS = system.reads(Domain("pregens", StatBlock, faults_in))

MOST_CHARACTERS = 25
"""Limit on characters: characters of one member on a server."""

ANY_TIME = Policy(while_paused=True, while_waiting=True)


class MakePregen(Intent):
    policy = ANY_TIME

    character_class: str
    name: str
    any_free_name: bool = False
    """For a name that nobody typed, which is numbered if it is taken."""


class ListCharacters(Intent):
    policy = READ

    switch_to: str = ""


class DeleteCharacter(Intent):
    name: str


class CharacterMade(Event):
    character: Glance
    calling: str


class CharacterDeleted(Event):
    creature: Creature


class CharactersListed(Event):
    journalled = False

    characters: tuple[tuple[Glance, str], ...]
    active: str


@system.handles
def make_pregen(turn: Turn, intent: MakePregen) -> None:
    key = choose(intent.character_class, turn.catalogue.names(PREGENS), "ready-made class")
    name = numbered_name(turn, intent.name) if intent.any_free_name else intent.name
    make(turn, name, turn.catalogue[PREGENS][key])


def numbered_name(turn: Turn, name: str) -> str:
    stem = " ".join(name.replace(",", " ").split())[: creatures.LONGEST_NAME - 4]
    names = (stem if number == 1 else f"{stem} {number}" for number in range(1, 1000))
    return next((each for each in names if not _fault_in(turn, each)), stem)


def free_name(turn: Turn, typed: str) -> str:
    """The name as it will be kept, if the caller can have a new character of that name."""
    name = " ".join(typed.split())
    if fault := _fault_in(turn, name):
        raise Refused(fault)
    if len(turn.get(Player, player_key(turn.caller.user)).characters) >= MOST_CHARACTERS:
        raise Refused(f"You can have {MOST_CHARACTERS} characters here. /char delete makes room.")
    return name


def make(turn: Turn, typed: str, block: StatBlock, *slices: Record) -> Creature:
    """`slices` are what a higher system keeps of it, in place by the time it is announced."""
    name = free_name(turn, typed)
    if first := turn.catalogue[CLASSES].get(next(iter(block.classes), "")):
        block = block.but(training=tuple(dict.fromkeys((*block.training, *first.first_training))))
    character = creatures.add(turn, name, block, turn.caller.user)
    scenes.seat(turn, character.id)
    for record in slices:
        turn.put(character.id, record)
    made = CharacterMade(character=fights.glance(turn, character.id), calling=calling(turn, block))
    turn.emit(made)
    return character


def rename(turn: Turn, character: Creature, typed: str) -> Creature:
    name = " ".join(typed.split())
    if fold(name) != fold(character.name) and (fault := _fault_in(turn, name)):
        raise Refused(fault)
    return creatures.rename(turn, character, name)


def calling(turn: Turn, block: StatBlock) -> str:
    """`Fighter 4 / Wizard 1`."""
    classes = turn.catalogue[CLASSES]
    levels = (
        f"{classes[k].name if k in classes else title(k)} {n}" for k, n in block.classes.items()
    )
    challenge = Fraction(block.cr).limit_denominator(8)
    return " / ".join(levels) or f"{block.size.title()} {block.type}, challenge {challenge}"


def own_names(turn: Turn) -> dict[str, str]:
    characters = turn.get(Player, player_key(turn.caller.user)).characters
    return {turn.get(Creature, each).name: each for each in characters}


@system.handles
def list_characters(turn: Turn, intent: ListCharacters) -> None:
    key, active = player_key(turn.caller.user), scenes.own_character(turn).id
    if intent.switch_to:
        active = choose(intent.switch_to, own_names(turn), "character of yours")
        turn.put(key, turn.get(Player, key).but(active=active))
    listed = [
        (fights.glance(turn, each), calling(turn, turn.get(Build, each).block))
        for each in turn.get(Player, key).characters
    ]
    turn.emit(CharactersListed(characters=tuple(listed), active=active))


@system.handles
def delete_character(turn: Turn, intent: DeleteCharacter) -> None:
    creature = turn.get(Creature, choose(intent.name, own_names(turn), "character of yours"))
    if fold(creature.name) != fold(intent.name):
        raise Refused(f"To delete a character, give the whole name: {creature.name}")
    creatures.remove(turn, creature)
    turn.emit(CharacterDeleted(creature=creature))


def _fault_in(turn: Turn, name: str) -> str | None:
    if fault := creatures.fault_in_name(name):
        return fault
    if creatures.is_taken(turn, name) or fold(name) in (
        fold(c.name) for c in scenes.at_table(turn)
    ):
        return f"There is already someone called {name} on this server. Choose another name."
    return None
