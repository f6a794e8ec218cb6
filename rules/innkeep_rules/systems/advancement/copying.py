"""Copying a spell that was found into a spellbook (SRD p78)."""

from collections.abc import Iterable

from innkeep_rules.kernel import TOPICS, Event, Refused, Suggest, Turn, choose
from innkeep_rules.systems import scenes, turns
from innkeep_rules.systems.creatures import Build, Creature
from innkeep_rules.systems.inventory import Inventory, holding
from innkeep_rules.systems.magic import SPELLS

from . import books, drafting, lists
from .options import system
from .schema import Book

HOUR = 3600


class SpellCopied(Event):
    creature: Creature
    spell: str
    gold: int
    hours: int


def copyable_names(turn: Turn, creature: str) -> dict[str, tuple[str, str, Book]]:
    """By name: the spell, the class whose book lacks it, and that book's rules."""
    catalogue, written = turn.catalogue, drafting.career_of(turn, creature).books
    return {
        spell.name: (key, class_id, book)
        for class_id, level in turn.get(Build, creature).block.classes.items()
        if (book := books.book_of(catalogue, class_id))
        for key, spell in lists.within_reach(catalogue, class_id, level).items()
        if key not in written[class_id]
    }


def copy(turn: Turn, me: Creature, typed: str) -> None:
    """It is free while the book has fewer spells than its levels give."""
    block, career = turn.get(Build, me.id).block, drafting.career_of(turn, me.id)
    if not career.books:
        raise Refused(f"{me.name} keeps no spellbook. Use prepare in place of copy.")
    key, class_id, book = _found(turn, me, typed)
    spell = turn.catalogue[SPELLS][key]
    owed = books.blank_pages(book, block.classes[class_id], career.books[class_id])
    levels = 0 if owed else spell.level or 0
    gold, hours = book.gold * levels, book.hours * levels
    if (purse := turn.get(Inventory, me.id).copper) < 100 * gold:
        has = f"{me.name} has {holding.in_gold(purse)}"
        raise Refused(f"Copying {spell.name} costs {gold} gp, and {has}. Save up first.")
    holding.pay(turn, me.id, 100 * gold)
    drafting.rebuild(turn, me.id, block, books.with_written(career, class_id, [key]))
    turn.emit(SpellCopied(creature=me, spell=spell.name, gold=gold, hours=hours))
    if hours:
        turns.pass_time(turn, me.id, hours * HOUR)


@system.plugs(TOPICS, "copyable")
def _copyable(turn: Turn, ask: Suggest) -> Iterable[str]:
    return copyable_names(turn, scenes.own_character(turn, ask.actor).id)


def _found(turn: Turn, me: Creature, typed: str) -> tuple[str, str, Book]:
    """The name is looked for among all spells, so that one is never bought for another."""
    key = choose(typed, turn.catalogue.names(SPELLS), "spell")
    name = turn.catalogue[SPELLS][key].name
    if found := copyable_names(turn, me.id).get(name):
        return found
    if any(key in pages for pages in drafting.career_of(turn, me.id).books.values()):
        raise Refused(f"{name} is already in {me.name}'s spellbook. The prepare option readies it.")
    raise Refused(
        f"{me.name}'s spellbook takes spells of its class that they have slots for. Name one."
    )
