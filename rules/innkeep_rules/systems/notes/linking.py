"""From typed names to the character and the condition that a note is about."""

from collections.abc import Sequence

from innkeep_rules.kernel import READ, TOPICS, Event, Intent, Refused, Suggest, Turn, choose, fold
from innkeep_rules.systems import creatures, effects, scenes
from innkeep_rules.systems.creatures import Creature

from .bouts import present_bout
from .state import Note, system


class FindCharacter(Intent):
    policy = READ

    typed: str


class CharacterFound(Event):
    journalled = False

    creature: Creature


@system.handles
def find_character(turn: Turn, intent: FindCharacter) -> None:
    turn.emit(CharacterFound(creature=character_called(turn, intent.typed)))


def character_called(turn: Turn, typed: str) -> Creature:
    creature = scenes.find(turn, typed, anywhere=True)
    if not creature.is_character:
        raise Refused(f"{creature.name} is no character. Link a character, or use /gm note.")
    return creature


def linked(turn: Turn, note: Note, character: str, condition: str) -> Note:
    """A link that is left as it was stays, even to what has since ended or gone."""
    character, condition, about = character.strip(), condition.strip(), note.about
    if fold(character) != fold(about.name):
        about = character_called(turn, character) if character else Creature.blank
    if about.id == note.about.id and fold(condition) == fold(note.condition):
        return note
    if not condition:
        return note.but(about=about, condition="")
    if not about.id:
        raise Refused("Name the character who has that condition, or leave both out.")
    borne = {name: name for name in effects.names(turn, about.id)}
    if not borne:
        raise Refused(f"{about.name} has no condition now. Leave the condition out.")
    condition = choose(condition, borne, f"condition on {about.name}")
    return note.but(about=about, condition=condition, bout=present_bout(turn, about.id, condition))


@system.plugs(TOPICS, "linkable")
def character_names(turn: Turn, ask: Suggest) -> list[str]:
    here = [each.name for each in scenes.at_table(turn) if each.is_character]
    return [*here, *creatures.named_like(turn, ask.typed)]


@system.plugs(TOPICS, "borne")
def condition_names(turn: Turn, ask: Suggest) -> Sequence[str]:
    return effects.names(turn, character_called(turn, ask.actor).id) if ask.actor else []
