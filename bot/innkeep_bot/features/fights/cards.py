"""A fight's beginning, order and end."""

from innkeep_bot.features.characters import offer_play
from innkeep_bot.features.results.rolls import brief, in_full
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, PRIMARY, Feature, Press, optional
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import counted, length, state_of, tip, who
from innkeep_rules.kernel import Intent
from innkeep_rules.systems import fights
from innkeep_rules.systems.scenes import channel_of
from innkeep_rules.systems.tactics import Fled, Stalemate

feature = Feature()

PACES = {"live": "Live", "post": "Play by post"}
INITIATIVES = {False: "individual initiative", True: "side initiative"}
MOST_ROLLS_TOLD = 4
"""Of Initiative, on a card that also lists the order."""
_ROLLS = " rolls Initiative: "
_RUN_BY = {"gm": "A GM plays the monsters.", "bot": "The bot plays the monsters."}


@feature.control("skirmish", once=True)
def skirmish(press: Press, monster: str = "") -> Intent:
    return fights.StartFight(against=monster or press.values[0])


@feature.control("join")
def join(_press: Press) -> Intent:
    return fights.JoinFight()


@feature.control("next", once=True)
def next_turn(_press: Press, cue: str) -> Intent:
    return fights.NextTurn(cue=optional(cue))


@feature.draws
def fled(card: Card, event: Fled) -> None:
    card.say(f"💨 {who(event.creature)} gets away.")


@feature.draws
def stalemate(card: Card, _event: Stalemate) -> None:
    card.say("🧱 Neither side can get at the other.")


@feature.draws
def started(card: Card, event: fights.FightStarted) -> None:
    card.echoed = True
    card.say(f"📯 A fight breaks out! {_RUN_BY[event.run_by]}")


@feature.draws
def handed_over(card: Card, event: fights.FightHandedOver) -> None:
    card.say(f"🎭 {_RUN_BY[event.run_by]}")


@feature.draws
def paced(card: Card, event: fights.PacingSet) -> None:
    seconds = event.tempo.turn_time
    limit = f"{length(seconds)} for a turn" if seconds else "no deadline"
    card.say(f"⏱️ {PACES[event.tempo.pace or 'live']}, {INITIATIVES[event.sides]}, {limit}.")


@feature.draws
def recalled(card: Card, event: fights.Recalled) -> None:
    card.say(f"🚪 {who(event.creature)} leaves the fight in <#{channel_of(event.scene)}>.")


@feature.draws
def joined(card: Card, event: fights.FighterJoined) -> None:
    if event.on_the_tick:
        return
    card.echoed |= not event.unseen
    card.say(f"🎲 {who(event.creature)}{_ROLLS}{brief(event.roll)}")


@feature.explains
def initiative(card: Card, event: fights.FighterJoined) -> None:
    card.lines += [f"{who(event.creature)}'s Initiative", *in_full(event.roll)]


@feature.draws
def left(card: Card, event: fights.FighterLeft) -> None:
    card.say(f"🚪 {who(event.creature)} leaves the fight.")


def round_heading(number: int) -> str:
    return f"🥁 **Round {number}**"


@feature.draws
def new_round(card: Card, event: fights.RoundBegan) -> None:
    card.say(round_heading(event.number))


@feature.draws
def skipped(card: Card, event: fights.TurnSkipped) -> None:
    card.say(f"⏭️ {who(event.creature)} is {escape(event.why)} and loses the turn.")


@feature.draws
def paused(card: Card, event: fights.BotPaused) -> None:
    how = "Press Auto" if event.needs_a_gm else "Use `/fight next`"
    card.say(f"⏸️ The bot pauses after {event.turns} turns in a row. {how} to carry on.")


@feature.draws
def ended(card: Card, event: fights.FightEnded) -> None:
    rounds = counted(event.rounds, "round")
    if event.result == "victory":
        card.say(f"🏆 **Victory** in {rounds}!")
        offer_play(card, "What next?")
    elif event.result == "defeat":
        card.say(f"🪦 **Defeat** after {rounds}.")
        offer_play(card, "What next?")
    else:
        card.say("🏳️ The fight is over.")


@feature.draws
def order(card: Card, event: fights.OrderShown) -> None:
    rest = [line for line in card.lines if f"**{_ROLLS}" not in line]
    if (rolls := len(card.lines) - len(rest)) > MOST_ROLLS_TOLD:
        card.lines = [*rest, f"🎲 {rolls} creatures roll Initiative."]
    lines = []
    for each in event.fighters:
        now = "▶️ " * (each.creature.id in event.current)
        state = escape(state_of(each)) + " · *unseen*" * (each.creature.id in event.unseen)
        lines.append(f"`{each.initiative:>2}` {now}{who(each.creature)} · {state}")
    show_order(card, event.round, lines, "monsters")


def show_order(card: Card, number: int, lines: list[str], foes: str) -> None:
    if number:
        card.show(f"Round {number}", lines)
        return
    how = tip(f"Players press Join, and `/fight add` brings {foes}. Then press Begin.")
    card.show("Roll Initiative", [*lines, how])
    card.offer(join.button("Join", style=PRIMARY), next_turn.button("Begin", 0, style=GREEN))
