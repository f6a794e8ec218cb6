"""The cards of saved encounters and their budgets, which only a GM gets."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import RED, Feature, Press
from innkeep_bot.ui.paging import offer_pages, page_mark
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import tallied
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import encounters, fights

feature = Feature()

LONGEST_ROSTER = 200


@feature.control("encounters", private=True, in_place=True)
def turn_to(_press: Press, page: str) -> Intent:
    return encounters.ListEncounters(page=page)


@feature.control("encounter-forget", private=True, in_place=True)
def forget(_press: Press, key: str) -> Intent:
    return encounters.RemoveEncounter(key=key)


@feature.draws
def saved(card: Card, event: encounters.EncounterSaved) -> None:
    card.lines += [f"💾 Saved {_described(event.summary)}", "`/fight load` brings it to any table."]


@feature.draws
def loaded(card: Card, event: encounters.EncounterLoaded) -> None:
    card.say(f"📂 **{escape(event.name)}** is on the table.")
    card.echoed = True


@feature.draws
def listed(card: Card, event: encounters.EncountersListed) -> None:
    lines = [_described(each) for each in event.summaries]
    none = "None yet. Add monsters with `/fight add`, then keep them with `/fight save`."
    card.show(f"Saved encounters{page_mark(event.page, event.pages)}", lines or [none])
    offer_pages(card, event.page, event.pages, turn_to.button)


@feature.draws
def removal_asked(card: Card, event: encounters.EncounterRemovalAsked) -> None:
    card.lines += [_described(event.summary), "Delete it for good?"]
    card.offer(forget.button("Delete for good", event.summary.key, style=RED))


@feature.draws
def removed(card: Card, event: encounters.EncounterRemoved) -> None:
    card.say(f"🗑️ **{escape(event.name)}** is deleted.")


@feature.draws
def rated(card: Card, event: fights.FightRated) -> None:
    low, moderate, high = event.budgets
    verdict = (
        f"That fits a **{event.fits}** budget." if event.fits else "That is **over every budget**."
    )
    budgets = f"Low {low:,} · Moderate {moderate:,} · High {high:,}"
    card.show("Encounter budget", [f"The monsters are worth {event.cost:,} XP. {verdict}", budgets])


def _described(summary: encounters.Summary) -> str:
    roster = clip(", ".join(tallied(summary.monsters)), LONGEST_ROSTER)
    mapped = " · with a map" * summary.mapped
    return f"**{escape(summary.name)}** · {summary.xp:,} XP{mapped}\n{roster}"
