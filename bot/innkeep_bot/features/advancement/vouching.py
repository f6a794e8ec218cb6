"""The cards of wealth that came with a character, and of a GM's approval of it."""

from innkeep_bot.features.bag import named
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import advancement

from .cards import feature

_LONGEST_LIST = 700


@feature.control("vouch")
def approve(_press: Press, creature: str) -> Intent:
    return advancement.Vouch(creature=creature)


@feature.draws
def approval_awaited(card: Card, event: advancement.ApprovalAwaited) -> None:
    goods = clip(escape(listing([named(each) for each in event.goods])), _LONGEST_LIST)
    rule = f"{who(event.creature)} keeps this, and cannot spend, sell or give it until then."
    card.show("Waiting for a GM's approval", [goods, rule])
    card.offer(approve.button("Approve", event.creature.id))


@feature.draws
def vouched(card: Card, event: advancement.Vouched) -> None:
    card.say(f"✅ A GM approves all that {who(event.creature)} brought to this server.")
