"""The spellbook: what each level writes in it, and the rituals that are read from it (SRD p78)."""

from collections.abc import Iterable, Iterator

from innkeep_rules.kernel import Catalogue, Turn
from innkeep_rules.systems.creatures import CLASSES
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.systems.stats import ACQUIRED, Trait
from innkeep_rules.vocabulary import Effect, StatBlock

from .options import PERKS, PROGRESSIONS, system
from .schema import Book
from .state import Career


def book_of(catalogue: Catalogue, class_id: str) -> Book | None:
    progression = catalogue[PROGRESSIONS].get(class_id)
    return progression.book if progression else None


def blank_pages(book: Book, level: int, written: Iterable[str]) -> int:
    """How far a book falls short of what its levels give, as one from elsewhere may."""
    return max(0, book.first + book.each * (level - 1) - len({*written}))


def with_written(career: Career, class_id: str, spells: Iterable[str]) -> Career:
    pages = tuple(dict.fromkeys((*career.books.get(class_id, ()), *spells)))
    return career.but(books=career.books | {class_id: pages})


@system.plugs(ACQUIRED, Career)
def rituals(turn: Turn, creature: str, block: StatBlock) -> Iterator[Trait]:
    """Those that are prepared can be cast as rituals already."""
    catalogue, books = turn.catalogue, turn.get(Career, creature).books
    perks = filter(None, map(catalogue[PERKS].get, block.features))
    if not (books and any(perk.reads_rituals for perk in perks)):
        return
    powers = {
        key: spell.but(
            name=f"{spell.name[:51]} (ritual)",
            tags=(*spell.tags, "ritual"),
            cast_at=spell.level,
            ability=(catalogue[CLASSES][class_id].spell_ability or "int",),
        )
        for class_id in books.keys() & catalogue[CLASSES]
        for key in books[class_id]
        if (spell := catalogue[SPELLS].get(key)) and spell.ritual and key not in block.spells
    }
    yield Trait.of("spellbook", Effect(name="Spellbook", quiet=True, powers=powers))
