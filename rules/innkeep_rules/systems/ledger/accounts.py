"""Whose belongings the ledger follows: every character's, and every party's stash."""

from typing import NamedTuple

from innkeep_rules.kernel import Record, System, Turn, slug
from innkeep_rules.kernel.state import Slices
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import scenes
from innkeep_rules.systems.advancement import Experience
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import Inventory

system = System(__package__, serves=is_dnd)

XP, COIN, ITEM = "xp", "coin", "item"
SOURCES = frozenset(kind.__name__ for kind in (Creature, Build, Experience, Inventory))
"""The records that an account is read from."""

_STASH, _NAMED = "stash/", "stash/party/"


class Party(Record):
    """Under a scene's key, who plays there. Under a stash's key, whose it is."""

    noun = "party"

    name: str = ""


class Account(NamedTuple):
    key: str
    name: str
    owner: int | None
    """A stash has none."""
    level: int
    xp: int
    copper: int
    items: int


class Asset(NamedTuple):
    kind: str
    item: str = ""


def stash_here(turn: Turn) -> str:
    """A channel has a stash of its own, until a GM names the party that plays in it."""
    party = turn.get(Party, turn.scene).name
    return _NAMED + slug(party) if party else _STASH + turn.scene


def channel_keeping(account: str) -> int | None:
    """Where a stash is, if it is one channel's own."""
    own = account.startswith(_STASH) and not account.startswith(_NAMED)
    return scenes.channel_of(account.removeprefix(_STASH)) if own else None


def account_in(key: str, records: Slices) -> Account | None:
    creature, bag, level = records[Creature], records[Inventory], records[Build].block.level
    items = sum(held.count for held in bag.items)
    if creature.is_character and level:  # Only D&D has levels, and anything to count.
        xp = records[Experience].at(level)
        return Account(key, creature.name, creature.owner, level, xp, bag.copper, items)
    if key.startswith(_STASH) and (bag.copper or items):
        party = records[Party].name
        name = f"Stash of {party}" if party else "Stash"
        return Account(key, name, None, 0, 0, bag.copper, items)
    return None


def holdings(account: Account | None, records: Slices) -> dict[Asset, int]:
    if not account:
        return {}
    amounts = {Asset(XP): account.xp, Asset(COIN): account.copper}
    for held in records[Inventory].items:
        asset = Asset(ITEM, held.name)
        amounts[asset] = amounts.get(asset, 0) + held.count
    return amounts
