"""Powers, and the slots and uses that pay for them."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.dice_text import working
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, signed, who
from innkeep_rules.systems.inventory import ComponentsUsed, holding
from innkeep_rules.systems.pools import PoolRefilled, PoolsAdjusted
from innkeep_rules.systems.powers import Narrated, PowerFailed, PowerUsed, TableRolled
from innkeep_rules.systems.summons import ChangedSides, Summoned
from innkeep_rules.systems.turns import Overridden

from .feature import feature


@feature.draws
def power(card: Card, event: PowerUsed) -> None:
    told_by_its_roll = event.rider or (event.is_attack_roll and not event.slot)
    if told_by_its_roll and not (event.readied or event.note):
        return
    verb = "readies" if event.readied else "uses" if event.slot is None else "casts"
    level = f"level {event.slot}" if event.slot else ""
    details = ", ".join(filter(None, (level, escape(event.choice))))
    detail = f" ({details})" if details else ""
    targets = f" on {listing([who(each) for each in event.targets])}" if event.targets else ""
    mark = "▶️" if event.slot is None else "✨"
    card.say(f"{mark} {who(event.actor)} {verb} **{escape(event.name)}**{detail}{targets}.")
    if event.readied:
        card.say("*Release it with `/use power:Release`, and name its targets then.*")
    if event.automation != "automated":
        card.say(f"*{event.automation.title()}. {escape(event.note or 'The table plays it out.')}*")


@feature.draws
def power_failed(card: Card, event: PowerFailed) -> None:
    fate = "is countered" if event.why == "countered" else "fizzles"
    fate += ", and spends no slot" * event.slot_kept
    card.say(f"🚫 {who(event.actor)}'s {escape(event.name)} {fate}.")


@feature.draws
def components(card: Card, event: ComponentsUsed) -> None:
    price = holding.in_gold(event.copper)
    card.say(f"💎 {who(event.caster)} pays {price} for the components of {escape(event.spell)}.")


@feature.draws
def summoned(card: Card, event: Summoned) -> None:
    called = listing([who(each) for each in event.creatures])
    if event.objects:
        card.say(f"🕸️ {called} can be attacked and destroyed.")
    else:
        card.say(f"🐾 {who(event.summoner)} calls {called}.")


@feature.draws
def changed_sides(card: Card, event: ChangedSides) -> None:
    state = "now obeys the party" if event.creature.dominated else "is its own master again"
    card.say(f"🧠 {who(event.creature)} {state}.")


@feature.draws
def narrated(card: Card, event: Narrated) -> None:
    card.say(f"*{escape(event.text)}*")


@feature.draws
def table_rolled(card: Card, event: TableRolled) -> None:
    card.say(f"🎲 {escape(event.name)}: {working(event.roll)} = **{event.roll.total}**")


@feature.draws
def pools_adjusted(card: Card, event: PoolsAdjusted) -> None:
    changes = (f"{escape(c.name)} {signed(c.by)} ({c.left}/{c.max})" for c in event.changes)
    card.say(f"🔋 {who(event.creature)}: {', '.join(changes) or 'uses changed'}")


@feature.draws
def refilled(card: Card, event: PoolRefilled) -> None:
    how = f"recharges (d6 {event.die})" if event.die else f"+{event.amount}"
    card.say(f"🔋 {who(event.creature)}: {escape(event.name)} {how}")


@feature.draws
def overridden(card: Card, event: Overridden) -> None:
    rule = event.rule.partition(". ")[0].removesuffix(".")  # The rest is advice to a player.
    card.say(f"⚖️ The GM overrides a rule: {escape(rule)}.")
