"""One question at a time on a private card, then a review, then news for the table."""

from collections.abc import Iterable
from itertools import groupby

from innkeep_bot.ui.card import MOST_ROWS, Card, Component
from innkeep_bot.ui.features import GREEN, PRIMARY, Feature, Press, option
from innkeep_bot.ui.paging import in_menus
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip, who
from innkeep_rules.kernel import Intent
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.systems.advancement import (
    Choose,
    DraftDropped,
    DraftShown,
    Finish,
    LevelGained,
    Question,
    Steer,
)

feature = Feature()

MENUS_ON_A_PAGE = MOST_ROWS - 1
RECENT_LINES = 12
_FEATURES = "Features"
_SCORES = {name.title() for name in ABILITIES.values()}


@feature.control("build", private=True, in_place=True)
def answer(press: Press, creature: str, cue: str, _menu: str) -> Intent:
    return Choose(creature=creature, cue=int(cue), ids=press.values)


@feature.control("steer", private=True, in_place=True)
def steer(_press: Press, creature: str, cue: str, to: str, page: str = "0") -> Intent:
    return Steer(creature=creature, cue=int(cue), to=to, page=int(page))


@feature.control("built")
def finish(_press: Press, creature: str, cue: str) -> Intent:
    return Finish(creature=creature, cue=int(cue))


@feature.draws
def drafted(card: Card, event: DraftShown) -> None:
    draft, question = (event.creature, event.cue), event.question
    if question:
        if lines := _lines(event.log)[-RECENT_LINES:]:
            card.show(escape(event.name), lines)
        card.show(escape(question.title), _prompt(question))
        more = _offer_menus(card, event, question)
        card.offer(
            steer.button("Take the suggestion", *draft, "suggestion", style=PRIMARY),
            steer.button("Choose the rest for me", *draft, "end"),
            more,
        )
    else:
        card.show(
            escape(event.name), [*_lines(event.log), tip("Nothing is kept until you finish.")]
        )
        card.offer(finish.button("Finish", *draft, style=GREEN))
    card.offer_alongside(
        steer.button("Back", *draft, "back") if event.can_go_back else None,
        steer.button("Cancel", *draft, "cancel"),
    )


@feature.draws
def dropped(card: Card, _event: DraftDropped) -> None:
    card.say("Those choices are dropped. `/char create` or `/char levelup` begins again.")


@feature.draws
def gained(card: Card, event: LevelGained) -> None:
    card.say(f"⭐ {who(event.creature)} is now {escape(event.calling)}.")
    card.show("", _lines(event.log))


def _lines(log: Iterable[tuple[str, str]]) -> list[str]:
    """The six scores share a line."""
    lines = []
    for are_scores, entries in groupby(_with_features_joined(log), key=lambda e: e[0] in _SCORES):
        if are_scores:
            lines.append(", ".join(f"**{name[:3]}** {escape(score)}" for name, score in entries))
        else:
            lines += [_entry(heading, text) for heading, text in entries]
    return lines


def _with_features_joined(log: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """A species, a lineage and a class can each bring some at one level."""
    entries: list[tuple[str, str]] = []
    first = None
    for heading, text in log:
        if heading == _FEATURES and first is not None:
            entries[first] = heading, f"{entries[first][1]}, {text}"
            continue
        if heading == _FEATURES or not text:
            first = len(entries) if text else None
        entries.append((heading, text))
    return entries


def _entry(heading: str, text: str) -> str:
    return f"**{escape(heading)}**: {escape(text)}" if text else f"### {escape(heading)}"


def _prompt(question: Question) -> list[str]:
    chosen, suggested = (
        escape(", ".join(each.name for each in options))
        for options in (question.chosen, question.suggested)
    )
    count = len(question.suggested)
    wanted = "Choose one." if count == 1 else f"Choose {count}."
    if chosen:
        wanted = f"You have {chosen}. Choose {count} more."
    return [f"{wanted} Suggested: **{suggested}**."]


def _offer_menus(card: Card, event: DraftShown, question: Question) -> Component | None:
    """Returns the button for the next page, if the options need several."""
    options = [option(each.name, each.id, each.about) for each in question.options]
    menus = in_menus(options, question.title)
    pages = [menus[n : n + MENUS_ON_A_PAGE] for n in range(0, len(menus), MENUS_ON_A_PAGE)]
    draft, page = (event.creature, event.cue), event.page % len(pages)
    for placeholder, part, start in pages[page]:
        card.offer(answer.menu(placeholder, part, *draft, start, most=len(question.suggested)))
    return steer.button("More options", *draft, "page", page + 1) if pages[1:] else None
