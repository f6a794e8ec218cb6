"""Bringing creatures into being and taking them out again."""

import unicodedata
from collections.abc import Mapping

from innkeep_rules.kernel import Turn, fold
from innkeep_rules.vocabulary import StatBlock

from .state import (
    Build,
    Creature,
    CreatureAdded,
    CreatureRemoved,
    CreatureRenamed,
    Names,
    Player,
    Register,
    player_key,
)

LONGEST_NAME = 40
_REGISTER = "register"


def add(
    turn: Turn,
    name: str,
    block: StatBlock,
    owner: int | None = None,
    *,
    summoner: str = "",
    key: str = "",
) -> Creature:
    """A timer gives a `key`, since a new id depends on how time was cut into decisions."""
    creature = Creature(id=key or turn.new_id("c"), name=name, owner=owner, summoner=summoner)
    ruleset = turn.catalogue.ruleset
    turn.put(creature.id, creature)
    turn.put(
        creature.id, Build(ruleset=ruleset.id, schema_version=ruleset.schema_version, block=block)
    )
    if owner is not None and not summoner:
        characters = (*turn.get(Player, player_key(owner)).characters, creature.id)
        turn.put(player_key(owner), Player(characters=characters, active=creature.id))
        _list(turn, creature)
    turn.notify(CreatureAdded(creature=creature.id))
    return creature


def remove(turn: Turn, creature: Creature) -> None:
    turn.notify(CreatureRemoved(creature=creature.id))
    turn.erase(creature.id)
    if creature.owner is None or not creature.is_character:
        return
    player = turn.get(Player, player_key(creature.owner))
    left = tuple(other for other in player.characters if other != creature.id)
    active = player.active if player.active in left else next(reversed(left), "")
    turn.put(player_key(creature.owner), Player(characters=left, active=active))
    _unlist(turn, creature)


def rename(turn: Turn, creature: Creature, name: str) -> Creature:
    turn.put(creature.id, renamed := creature.but(name=name))
    if creature.is_character:
        _unlist(turn, creature)
        _list(turn, renamed)
    turn.notify(CreatureRenamed(creature=creature.id))
    return renamed


def fault_in_name(name: str) -> str | None:
    visible = any(unicodedata.category(letter)[0] in "LNPS" for letter in name)
    if not (visible and fold(name)) or len(name) > LONGEST_NAME:
        return f"A name needs 1 to {LONGEST_NAME} characters that can be seen."
    if "," in name:
        return "A name cannot hold a comma, since commas part the targets of a command."
    if fold(name) in ("party", "enemies", "everyone", "away", "stand"):
        return f"“{name}” is a word that commands use. Choose another name."
    return None


def hand_to(turn: Turn, monster: Creature, owner: int | None) -> Creature:
    """Let a member play a monster, on their side, or give it back to its own."""
    turn.put(monster.id, changed := monster.but(owner=owner, dominated=owner is not None))
    return changed


def named_like(turn: Turn, typed: str) -> Mapping[str, str]:
    """The ids, by name, of the server's characters whose names start as `typed` does."""
    return turn.get(Names, _names_key(typed)).ids


def every_character(turn: Turn) -> list[str]:
    """The ids of the server's characters, in the order of their names."""
    lists = (turn.get(Names, key).ids for key in turn.get(Register, _REGISTER).lists)
    return [key for _, key in sorted((fold(n), key) for ids in lists for n, key in ids.items())]


def is_taken(turn: Turn, name: str) -> bool:
    return fold(name) in map(fold, named_like(turn, name))


def same_side(turn: Turn, one: str, other: str) -> bool:
    return (turn.get(Creature, one).owner is None) == (turn.get(Creature, other).owner is None)


def _list(turn: Turn, character: Creature) -> None:
    ids = {**named_like(turn, character.name), character.name: character.id}
    turn.put(key := _names_key(character.name), Names(ids=ids))
    if key not in (lists := turn.get(Register, _REGISTER).lists):
        turn.put(_REGISTER, Register(lists=(*lists, key)))


def _unlist(turn: Turn, character: Creature) -> None:
    others = {k: v for k, v in named_like(turn, character.name).items() if v != character.id}
    turn.put(_names_key(character.name), Names(ids=others))


def _names_key(name: str) -> str:
    return f"n{fold(name)[:1]}"
