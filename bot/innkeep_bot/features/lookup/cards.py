"""A topic as pages, each with its automation label and the attribution."""

from innkeep_bot.errands import Errand, Visit
from innkeep_bot.ui.card import SLATE, Card, Panel
from innkeep_bot.ui.features import Feature, Press, option
from innkeep_bot.ui.paging import offer_pages, page_mark
from innkeep_bot.ui.text import clip, escape
from innkeep_rules.kernel import READ, Refused
from innkeep_rules.rulesets.d20 import edition
from innkeep_rules.vocabulary.entries import LONGEST_CREDIT

from .facts import paragraphs_of
from .labels import automation
from .own import shelf_of
from .pages import pages_of
from .shelf import Shelf, id_of

feature = Feature()


_TRY = "Try a spell, monster, item, feature or rule."
_UPLOAD = (
    "This server has only a part of the 2014 SRD. For all its monsters, spells and items, with "
    "their text, a GM sends Open5e's srd-2014 folder, zipped, with /content upload."
)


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
    card.panels.append(Panel("", [*automation(topic, known.grades(topic)), *credit], SLATE))
    offer_pages(card, page, len(pages), lambda label, to: turn_to.button(label, id_of(title), to))
    return card


def _credit(words: str) -> str:
    return clip(f"-# {escape(' '.join(words.split()))}", LONGEST_CREDIT)
