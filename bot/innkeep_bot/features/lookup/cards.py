"""A topic as pages, each with its automation label and the attribution."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.ui.card import SLATE, Card, Panel
from innkeep_bot.ui.features import Feature, Press, option
from innkeep_bot.ui.paging import offer_pages, page_mark
from innkeep_bot.ui.text import clip, escape
from innkeep_rules.kernel import READ, Refused, fold
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.systems.advancement import Grade
from innkeep_rules.vocabulary.nouns import LONGEST_CREDIT

from .facts import paragraphs_of
from .linking import Topic
from .own import shelf_of
from .shelf import Shelf, id_of

feature = Feature()

PAGE = 2000
"""Characters. Discord allows twice this, which on a phone is too long to scroll."""
MOST_NOTES = 1000

_TRY = "Try a spell, monster, item, feature or rule."
_UPLOAD = (
    "This server has only a part of the 2014 SRD. For all its monsters, spells and items, with "
    "their text, a GM sends Open5e's srd-2014 folder, zipped, with /content upload."
)
_MEANINGS = {
    "automated": "Innkeep plays all of it.",
    "assisted": "Innkeep plays part of it, and the table the rest.",
    "narrated": "The table plays it out.",
}


class LookUp(Errand):
    policy = READ

    query: str

    async def run(self, visit: Visit) -> Card:
        known, query = await shelf_of(visit.stock), self.query
        titles = known.search(query)
        if not titles or not query.strip():
            raise Refused(
                f"Nothing is called “{query}”. {_UPLOAD if known.lacks_its_book else _TRY}"
            )
        card = topic_card(known, titles[0])
        if others := {id_of(each): each for each in titles[1:]}:
            card.offer(pick.menu("Other matches", map(option, others.values(), others)))
        return card


class TurnPage(Errand):
    policy = READ

    topic: str
    page: int

    async def run(self, visit: Visit) -> Card:
        known = await shelf_of(visit.stock)
        if self.topic not in known.by_id:
            raise Refused("That entry is gone. Try /lookup again.")
        return topic_card(known, known.by_id[self.topic], self.page)


@feature.control("lookup", private=True, in_place=True)
def turn_to(_press: Press, topic: str, page: str) -> Errand:
    return TurnPage(topic=topic, page=int(page))


@feature.control("lookup-pick", private=True, in_place=True)
def pick(press: Press) -> Errand:
    return LookUp(query=press.values[0])


def topic_card(known: Shelf, title: str, page: int = 0) -> Card:
    topic = known.topics[title]
    name, kind, subtitle, source, paragraphs = topic.article
    if not topic.in_the_srd:
        paragraphs = paragraphs_of(topic.entries[0], edition(known.catalogue.ruleset))
    pages = pages_of(paragraphs)
    page = min(page, len(pages) - 1)
    heading = name + page_mark(page, len(pages))

    card = Card()
    card.show(heading, [f"*{escape(subtitle or kind.title())}*", *pages[page]])
    credit = [f"-# Page {source[0]}. {known.attribution}"] if source else []
    credit += [_credit(entry.excerpt.credit) for entry in topic.entries if entry.excerpt]
    credit += [f"-# {_UPLOAD}"] * known.lacks_its_book
    card.panels.append(Panel("", [*_automation(topic, known.grades(topic)), *credit], SLATE))
    offer_pages(card, page, len(pages), lambda label, to: turn_to.button(label, id_of(title), to))
    return card


def _credit(words: str) -> str:
    return clip(f"-# {escape(' '.join(words.split()))}", LONGEST_CREDIT)


def pages_of(paragraphs: Sequence[str]) -> list[list[str]]:
    """Whole paragraphs, with a blank line after each long one. A heading stays with its text."""
    pages: list[list[str]] = [[]]
    for paragraph in paragraphs:
        page = pages[-1]
        if page and sum(map(len, page)) + len(paragraph) > PAGE:
            pages.append(page := [page.pop()] if page[-1].startswith("#") else [])
        if page and _ends_a_passage(page[-1]) and paragraph[0] not in "#-`":
            page.append("")
        page.append(paragraph)
    return pages


def _ends_a_passage(paragraph: str) -> bool:
    return paragraph.startswith("**Duration:") or (len(paragraph) > 60 and paragraph[-1] == ".")


def _automation(topic: Topic, grades: list[Grade]) -> list[str]:
    if not grades:
        is_playable = topic.article.kind in ("spell", "monster", "item", "feature", "feat")
        return ["**Text only.** It has no entry of its own in Innkeep."] if is_playable else []
    labels = Counter(each.label for each in grades)
    lines = [
        f"**{label.title()}{f' ({count})' * (len(labels) > 1)}.** {_MEANINGS[label]}"
        for label, count in labels.items()
    ]
    names = [entry.name for entry in topic.entries] or [topic.article.name]
    if list(map(fold, names)) != [fold(topic.article.name)]:
        lines.append(clip(escape(f"In play: {', '.join(names)}"), 300))
    parts: dict[str, dict[str, None]] = defaultdict(dict)
    for name, note in (pair for each in grades for pair in each.notes):
        parts[note] |= {} if name in names else {name: None}
    notes = [
        f"- {escape(', '.join(named) + ': ' * bool(named) + note)}" for note, named in parts.items()
    ]
    return [*lines, clip("\n".join(notes), MOST_NOTES), ""] if notes else lines
