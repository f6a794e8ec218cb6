from typing import Literal

from discord import Interaction
from discord.app_commands import Range

from innkeep_bot.slash import Cog, Name, command
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Feature, Press
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import length, vigour, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.rests import Rest, Rested, SpendHitDie, TimeSpent

feature = Feature()

MOST_HIT_DIE_BUTTONS = 15


@feature.cog
class Rests(Cog):
    @command()
    async def rest(
        self,
        interaction: Interaction,
        kind: Literal["short", "long"],
        party: bool = False,
        hit_dice: Range[int, 0, 20] | None = None,
        wait: bool = False,
        actor: Name = "",
        override: bool = False,
    ) -> None:
        """Take a Short or Long Rest.

        Args:
            kind: An hour, or a night
            party: Everyone at this table rests
            hit_dice: How many to spend. As many as are not wasted if you leave it out
            wait: If it is too soon to rest, let the time pass first
        """
        targets = ["party"] * party
        intent = Rest(
            kind=kind, targets=targets, hit_dice=hit_dice, wait=wait, actor=actor, override=override
        )
        await self.desk.play(interaction, intent)


@feature.control("rest", once=True)
def rest(_press: Press, kind: str) -> Intent:
    return Rest(kind=kind, wait=True)


@feature.control("hit-die", once=True)
def spend_hit_die(_press: Press, creature: str) -> Intent:
    return SpendHitDie(actor=creature)


@feature.draws
def rested(card: Card, event: Rested) -> None:
    what = (
        f"finishes a {event.kind.title()} Rest" if event.kind else "is interrupted too soon to rest"
    )
    card.say(f"🏕️ {who(event.creature)} {what} · {vigour(event.health)}")
    card.lines += [f"- {escape(name)} +{amount}" for name, amount in event.regained]
    if event.still_needs:
        card.say(f"- If it resumes at once, the Long Rest needs {length(event.still_needs)} more.")
    if event.hit_die and sum(map(len, card.rows)) < MOST_HIT_DIE_BUTTONS:
        label = f"{event.creature.name}: spend a d{event.hit_die}"
        card.offer_alongside(spend_hit_die.button(label, event.creature.id))


@feature.draws
def time_spent(card: Card, event: TimeSpent) -> None:
    card.say(f"🕰️ Time passes: {length(event.seconds)}.")
