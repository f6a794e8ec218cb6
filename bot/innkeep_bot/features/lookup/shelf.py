"""What /lookup can find: the book's articles, each with the entries that play it."""

import asyncio
import threading
from collections import defaultdict
from functools import cache
from zlib import crc32

from rapidfuzz import fuzz, process

from innkeep_content import built_in_rules
from innkeep_content.limits import LONGEST_ID
from innkeep_rules.kernel import Catalogue, Names, fold, slug
from innkeep_rules.rulesets.d20 import D20_2014
from innkeep_rules.systems.advancement import Grade, class_features, grade

from .linking import Topic, link
from .srd import attribution, read_articles


def id_of(title: str) -> str:
    """Long titles can differ only in their last words, such as the book that they are from."""
    key = slug(title)
    return key if len(key) < LONGEST_ID else f"{key[:-8]}{crc32(fold(title).encode()):08x}"


class Shelf:
    def __init__(self, catalogue: Catalogue, topics: list[Topic]) -> None:
        self.catalogue, self.attribution = catalogue, attribution()
        spells = catalogue.entries.get("spells", {}).values()
        self.lacks_its_book = catalogue.ruleset is D20_2014 and not any(s.excerpt for s in spells)
        self.topics: dict[str, Topic] = {}
        """By a title that no other has, such as `Shield (spell)`."""
        titles: dict[str, list[str]] = defaultdict(list)

        namesakes = defaultdict(list)
        for topic in topics:
            namesakes[topic.article.name].append(topic.article.kind)
        for topic in topics:
            name, kind, subtitle, pages, _ = topic.article
            which = kind
            if pages and namesakes[name].count(kind) > 1:
                which = subtitle if kind == "feature" and subtitle else f"{kind}, page {pages[0]}"
            self.topics[title := f"{name} ({which})"] = topic
            titles[fold(name)].append(title)
        for title, topic in self.topics.items():
            for entry in topic.entries:
                titles[fold(entry.name)].append(title)
            owner, is_of_a_class, _ = topic.article.subtitle.partition(", level ")
            if is_of_a_class:
                titles[fold(owner)].append(title)
        self._names = Names(sorted(titles.items()))
        self.by_id = {id_of(title): title for title in self.topics}
        self._of_classes = {
            (fold(each.name), f"{each.owner}, level {each.level}"): each.grade
            for each in class_features(catalogue)
        }

    def grades(self, topic: Topic) -> list[Grade]:
        """A class feature that the builder carries out, or that is a choice, has no one entry."""
        if whole := self._of_classes.get((fold(topic.article.name), topic.article.subtitle)):
            return [whole]
        return [grade(self.catalogue, entry) for entry in topic.entries]

    def search(self, typed: str, limit: int = 25) -> list[str]:
        """Titles, best first: by name, then by its start, then by a part, else by likeness."""
        if exact := self.by_id.get(id_of(typed)):
            return [exact]
        wanted = fold(typed)
        names = self._names.starting(wanted, None if wanted else limit)
        if wanted:
            names = sorted(names, key=len) + sorted(self._names.containing(wanted), key=len)
        found = (
            title for name in names[:limit] or self._like(wanted) for title in self._names[name]
        )
        return list(dict.fromkeys(found))[:limit]

    def _like(self, wanted: str) -> list[str]:
        """A slip in a whole name comes before a slip in part of a longer one."""
        names = self._names.shortlist(wanted)
        longer = [name for name in names if len(name) > len(wanted)]
        tries = (
            process.extract(wanted, names, scorer=fuzz.token_sort_ratio, score_cutoff=95),
            process.extract(wanted, names, scorer=fuzz.ratio, score_cutoff=75),
            process.extract(wanted, names, scorer=fuzz.token_sort_ratio, score_cutoff=80),
            process.extract(wanted, longer, scorer=fuzz.partial_ratio, score_cutoff=80, limit=25),
            process.extract(wanted, names, scorer=fuzz.ratio, score_cutoff=65),
        )
        return [name for matches in tries for name, _score, _index in matches]


async def shelf() -> Shelf:
    """Reading the book takes a moment, so it waits for the first use and is done in a thread."""
    return _built() if _built.cache_info().currsize else await asyncio.to_thread(_built_once)


def _built_once() -> Shelf:
    with _BUILDING:
        return _built()


@cache
def _built() -> Shelf:
    catalogue = built_in_rules().catalogue
    return Shelf(catalogue, link(read_articles(), catalogue))


_BUILDING = threading.Lock()
