"""The pages from which a player picks a move."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import PLAIN, PRIMARY, option
from innkeep_bot.ui.text import escape
from innkeep_rules.systems import world
from innkeep_rules.systems.world.moves import Knacks

from .controls import again, aim, feature, here, knack, queue
from .layout import back, headed, leaves, menus, offer_leaves

_NEXT = {"attack": "attack {foe}", "defend": "defend", "flee": "flee", "power": "use {power}"}


@feature.draws
def fight(card: Card, event: world.FightShown) -> None:
    foe = event.foes[0].name if event.foes else ""
    planned = _NEXT[event.action].format(foe=escape(foe), power=escape(event.power))
    card.note(f"⏳ Next round: {planned}")
    card.offer(
        *(
            queue.button(each.title(), each, style=PRIMARY if each == event.action else PLAIN)
            for each in ("attack", "defend", "flee")
        )
    )
    if name := event.habit_name:
        style = PRIMARY if name == event.power else PLAIN
        card.offer_alongside(again.button(name, event.habit.power, event.habit.choice, style=style))
    _knacks(card, event.knacks)
    others = (option(f"Attack {each.name}", f"attack:{each.id}") for each in event.foes[1:])
    menus(card, here, "Change target…", others)
    offer_leaves(card, event.knacks.leaf, "")


@feature.draws
def powers(card: Card, event: world.KnacksShown) -> None:
    has_any = event.knacks.spells or event.knacks.others
    hint = "What harms nobody happens at once." if has_any else "You have nothing to use."
    card.note(f"*{hint}*")
    _knacks(card, event.knacks)
    leaves(card, event.knacks.leaf, "powers")


@feature.draws
def aiming(card: Card, event: world.AimAsked) -> None:
    choices = [option(name, key) for name, key in event.choices]
    targets = [option(each.name, each.id) for each in event.targets]
    if choices:
        card.offer(aim.menu(f"{event.name}: choose…", choices, "choice", event.power))
    elif targets:
        card.offer(aim.menu(f"{event.name} on…", targets, "target", event.power))
    else:
        card.note(f"*There is nobody here to use {escape(event.name)} on.*")
    back(card)


def _knacks(card: Card, knacks: Knacks) -> None:
    for placeholder, listed in (("Cast…", knacks.spells), ("Use…", knacks.others)):
        options = (
            option(each.name, f"{'ask' if each.asks else ''}:{each.id}", each.note)
            for each in listed
        )
        menus(card, knack, headed(placeholder, knacks.leaf), options)
