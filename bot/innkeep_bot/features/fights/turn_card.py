"""The card that waits for someone to take their turn."""

from functools import lru_cache

from innkeep_bot.features.actions import act, list_powers, move
from innkeep_bot.features.maps import plan_move
from innkeep_bot.ui.card import BUTTON, MOST_ROWS, Card, Component
from innkeep_bot.ui.features import GREEN, PRIMARY, Press, option
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import bar, listing, vigour
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import fights
from innkeep_rules.systems.fights import TurnOffered

from .cards import feature, next_turn, round_heading

MOST_NAMED = 6
_MOVES = {"stand": "Stand up", "away": "Back off", "approach": "Close in"}


@feature.control("aim", in_place=True)
def change_target(press: Press, cue: str) -> Intent:
    return fights.ShowTurn(cue=int(cue), target=press.values[0])


@feature.control("auto")
def let_bot_play(_press: Press, cue: str, group: str = "") -> Intent:
    return fights.LetBotPlay(cue=int(cue), group=bool(group))


@feature.control("floor")
def take_floor(press: Press, _whose: str = "") -> Intent:
    """With no cue, since a side's players answer the same ping hours apart."""
    return fights.TakeFloor(actor=press.values[0] if press.values else "")


@feature.control("end")
def end_fight(_press: Press, cue: str) -> Intent:
    return fights.EndFight(cue=int(cue))


@feature.draws
def turn_card(card: Card, event: TurnOffered) -> None:
    actor = event.actor
    if len(card.lines) > 1 and card.lines[-1] == round_heading(event.round):
        card.lines.pop()  # The title says it.
    card.ping(event.calling, "your turn.")
    status = [bar(actor.health) + vigour(actor.health)]
    status += [f"AC {event.armor_class}"] if event.armor_class is not None else []
    lines = [" · ".join(status + [escape(name) for name in actor.effects])]
    if event.targets:
        target = event.targets[0]
        lines.append(f"Target: **{escape(target.name)}** ({escape(_seen(target, event.feet[0]))})")
    else:
        lines.append("No enemy is standing." if event.decided else "No enemy is in sight.")
    if event.also:
        lines.append(f"Also to act: {few([escape(each.name) for each in event.also])}")
    if event.up_next != actor.creature.name:
        lines.append(f"Up next: {escape(event.up_next)}")
    card.show(f"{escape(actor.creature.name)}'s turn · Round {event.round}", lines)
    earlier, card.rows = card.rows, []
    _offer_the_turn(card, event)
    if len(earlier) + len(card.rows) <= MOST_ROWS:
        card.rows[:0] = earlier
    else:  # The turn cannot go on without its own.
        card.offer_alongside(*(each for row in earlier for each in row if each["type"] == BUTTON))


def _offer_the_turn(card: Card, event: TurnOffered) -> None:
    if event.also:
        others = (option(each.name, each.id) for each in event.also)
        card.offer(take_floor.menu("Act now as…", others))
    if event.able:
        _offer_actions(card, event)
    else:
        card.offer(next_turn.button("Continue", event.cue, style=GREEN))
    if event.also and event.actor.creature.owner is not None:
        card.offer_alongside(take_floor.button("My turn", "mine", style=PRIMARY))


def _offer_actions(card: Card, event: TurnOffered) -> None:
    me, cue = event.actor.creature.id, event.cue
    target = event.targets[0].id if event.targets else ""
    strikes = []
    if event.attack:
        power, name = event.attack
        strikes = [
            act.button(f"{name}, end turn", me, cue, power, target, 1, style=PRIMARY),
            act.button(name, me, cue, power, target),
        ]
    card.offer(*strikes)
    if len(event.targets) > 1:
        card.offer(
            change_target.menu("Change target", map(_option, event.targets, event.feet), cue)
        )
    step = event.move
    card.offer(
        list_powers.button("Spells", me, cue, "spell") if event.has_spells else None,
        list_powers.button("More", me, cue, "other"),
        step and move.button(_MOVES[step], me, cue, target if step == "approach" else step),
        plan_move.button("Move", me, cue) if event.can_walk else None,
        act.button("Dodge", me, cue, "dodge", "", 1) if event.has_action else None,
    )
    card.offer(
        next_turn.button("End turn", cue, style=GREEN),
        let_bot_play.button("Auto", cue) if event.actor.creature.owner is None else None,
        let_bot_play.button(f"Auto all {event.group + 1}", cue, 1) if event.group else None,
        end_fight.button("End fight", cue, style=PRIMARY) if event.decided else None,
    )


def few(names: list[str]) -> str:
    more = len(names) - MOST_NAMED
    return listing(names if more <= 0 else [*names[:MOST_NAMED], f"{more} more"])


@lru_cache(maxsize=4096)
def _option(target: fights.Target, feet: int) -> Component:
    return option(target.name, target.id, _seen(target, feet))


def _seen(target: fights.Target, feet: int) -> str:
    return f"{target.state}, {feet} ft"
