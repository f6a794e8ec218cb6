from discord import Interaction

from innkeep_bot.features.actions import list_powers
from innkeep_bot.features.bag import show_bag
from innkeep_bot.features.characters import pregen, show_sheet
from innkeep_bot.features.fights import join, skirmish
from innkeep_bot.features.rests import rest
from innkeep_bot.slash import Cog, command
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PRIMARY, Feature, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import bar, place, state_of
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.characters import HomeShown, ShowHome
from innkeep_rules.systems.fights import Glance
from innkeep_rules.systems.rolling import RollDice

feature = Feature()

_NEW = (
    "- `/char create` builds your own.",
    "- `/char import` brings one from D&D Beyond or Foundry.",
    "- Running the game? Start with `/fight add`, or see `/help`.",
)
_BEREAVED = (
    "- `/char switch` plays another of yours, and `/char create` builds one.",
    "- A spell such as Revivify, or a GM's `/gm heal`, brings back the dead.",
)


@feature.cog
class Play(Cog):
    @command()
    async def play(self, interaction: Interaction) -> None:
        """Start here: your card for wherever you are, with buttons."""
        await self.desk.play(interaction, ShowHome(), private=True)


@feature.control("death-save", once=True)
def death_save(_press: Press) -> Intent:
    return RollDice(dice="death save")


@feature.draws
def home(card: Card, event: HomeShown) -> None:
    if event.character:
        _character(card, event, event.character)
    if event.pregens:
        title, ways = ("What now?", _BEREAVED) if event.character else ("Welcome to the inn", _NEW)
        card.show(title, ["Tap a class for a ready-made hero.", *ways])
        card.offer(*(pregen.button(name, name, style=PRIMARY) for name in event.pregens))


def _character(card: Card, event: HomeShown, character: Glance) -> None:
    me = character.creature.id
    lines = [escape(event.calling), bar(character.health) + escape(state_of(character))]
    if event.fighting_in and not event.fighting_here:
        lines.append(f"In a fight in {place(event.fighting_in)}.")
    card.show(escape(character.creature.name), lines)
    if event.pregens:
        return
    if event.opponents:
        fairest, _ = event.opponents[0]
        foes = [option(name, name, f"{xp:,} XP") for name, xp in event.opponents]
        card.offer(skirmish.button(f"Fight: {fairest}", fairest, style=PRIMARY))
        card.offer(skirmish.menu("Fight something else", foes))
    free = not (event.fighting_in or event.can_join)
    able = free and character.health.word != "down"
    card.offer(
        join.button("Join the fight", style=PRIMARY) if event.can_join else None,
        death_save.button("Death save", style=PRIMARY) if event.dying else None,
        show_sheet.button("Sheet", me),
        show_bag.button("Bag"),
        list_powers.button("Spells", me, None, "spell") if able and event.has_spells else None,
        list_powers.button("More", me, None, "other") if able else None,
    )
    if free and not event.engrossed:
        card.offer(rest.button("Short Rest", "short"), rest.button("Long Rest", "long"))
