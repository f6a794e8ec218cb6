"""Bringing creatures into being and taking them out again."""

import unicodedata

from innkeep_rules.kernel import Turn, fold
from innkeep_rules.vocabulary import StatBlock

from .directory import enter, strike_out
from .state import (
    Build,
    Creature,
    CreatureAdded,
    CreatureRemoved,
    CreatureRenamed,
    Player,
    player_key,
)

LONGEST_NAME = 40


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
        enter(turn, creature)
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
    strike_out(turn, creature)


def rename(turn: Turn, creature: Creature, name: str) -> Creature:
    turn.put(creature.id, renamed := creature.but(name=name))
    if creature.is_character:
        strike_out(turn, creature)
        enter(turn, renamed)
    turn.notify(CreatureRenamed(creature=creature.id))
    return renamed


def fault_in_name(name: str) -> str | None:
    visible = any(unicodedata.category(letter)[0] in "LNPS" for letter in name)
    if not (visible and fold(name)) or len(name) > LONGEST_NAME:
        return f"A name needs 1 to {LONGEST_NAME} characters that can be seen."
    if "," in name:
        return "A name cannot hold a comma, which parts the targets of a command. Leave it out."
    if fold(name) in ("party", "enemies", "everyone", "away", "stand"):
        return f"“{name}” is a word that commands use. Choose another name."
    return None


def hand_to(turn: Turn, monster: Creature, owner: int | None) -> Creature:
    """Let a member play a monster, on their side, or give it back to its own."""
    turn.put(monster.id, changed := monster.but(owner=owner, dominated=owner is not None))
    return changed


def same_side(turn: Turn, one: str, other: str) -> bool:
    return (turn.get(Creature, one).owner is None) == (turn.get(Creature, other).owner is None)
