"""The cards of /bag trade."""

from innkeep_bot.features.bag import named
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, listing, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import loot

from .piles import feature


@feature.control("trade", in_place=True)
def answer(_press: Press, key: str, cue: str, agree: str) -> Intent:
    return loot.AnswerTrade(key=key, cue=int(cue), agree=agree == "yes")


@feature.draws
def offer(card: Card, event: loot.TradeShown) -> None:
    trade = event.trade
    lines = ["⚠️ **The terms have changed**, so both must confirm anew."] * (event.news == "changed")
    for side in trade.sides:
        state = "✅ confirmed" if side.agreed else "not confirmed"
        lines.append(f"{who(side.creature)} gives ({state})")
        lines += [f"- {_ware(ware)}" for ware in side.wares] or ["- nothing"]
        lines.append("")
    card.show("Trade", [*lines, f"The offer expires <t:{event.expires}:R>."])
    card.offer(
        answer.button("Confirm", event.key, trade.cue, "yes", style=GREEN),
        answer.button("Call it off", event.key, trade.cue, "no"),
    )
    card.ping(event.calling, "a trade for you.")


@feature.draws
def traded(card: Card, event: loot.Traded) -> None:
    one, other = event.sides
    card.say(f"🤝 {who(one.creature)} and {who(other.creature)} trade.")
    for giver, taker in ((one, other), (other, one)):
        goods = [named(ware.goods) for ware in giver.wares] or ["nothing"]
        card.say(f"{who(taker.creature)} gets {escape(listing(goods))}.")


@feature.draws
def called_off(card: Card, event: loot.TradeCalledOff) -> None:
    card.say(f"The trade between {listing([who(side.creature) for side in event.sides])} is off.")


def _ware(ware: loot.Ware) -> str:
    notes = [f"{counted(ware.spent, 'charge')} spent"] * bool(ware.spent)
    notes += ["attunement ends"] * ware.attuned
    return escape(named(ware.goods)) + f" ({', '.join(notes)})" * bool(notes)
