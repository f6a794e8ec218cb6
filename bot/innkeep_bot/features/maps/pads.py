"""Private cards on which a move or an area is nudged a square at a time, and then confirmed."""

from collections.abc import Callable, Sequence

from innkeep_bot.features.actions import move
from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import GREEN, RED, Feature, Press, option, optional
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import listing, who
from innkeep_rules.grid import Square, name_of
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.powers import Act, AimPreviewed, EnemySighted, Move, RoutePreviewed
from innkeep_rules.systems.traps import Interact
from innkeep_rules.systems.zones import ZoneLaid

feature = Feature()

_ARROWS = ("↖️", "⬆️", "↗️", "⬅️", "", "➡️", "↙️", "⬇️", "↘️")
_TAGS = {"a": "advantage", "d": "disadvantage", "n": "nonlethal", "r": "ritual"}
"""A button's id has room for one letter of each. `e` ends the turn, and `o` overrides."""


@feature.control("route", private=True, in_place=True)
def plan_move(press: Press, actor: str, cue: str, to: str = "", _arrow: str = "") -> Intent:
    return Move(actor=actor, cue=optional(cue), to=next(iter(press.values), to), preview=True)


@feature.control("touch")
def interact(_press: Press, actor: str, cue: str) -> Intent:
    return Interact(actor=actor, cue=optional(cue))


@feature.control("point", private=True, in_place=True)
def point(_press: Press, *arguments: str) -> Intent:
    return _aimed(*arguments[:8]).but(preview=True)


@feature.control("loose", once=True)
def loose(_press: Press, *arguments: str) -> Intent:
    return _aimed(*arguments).but(preview=False)


@feature.draws
def route(card: Card, event: RoutePreviewed) -> None:
    common, way = (event.mover.id, event.cue), event.route
    of = "" if event.feet_left is None else f" of {event.feet_left}"
    start = "Step with the arrows, or pick where to go. Nothing moves until you press **Go**."
    lines = [f"To **{name_of(event.end)}**: {way.feet}{of} ft." if way.steps else start]
    if event.provokes:
        lines.append(f"⚠️ It provokes {listing([who(each) for each in event.provokes])}.")
    if way.hazardous:
        lines.append("⚠️ It crosses a hazard.")
    if event.objection:
        lines = [f"🚫 {escape(event.objection)}"]
    card.show(f"{escape(event.mover.name)}'s move", lines)
    go = move.button("Go", *common, _typed([event.end]), style=GREEN if way.is_safe else RED)
    go["disabled"] = bool(event.objection or not way.steps)
    _pad(card, [event.end], go, lambda arrow, *to: plan_move.button(arrow, *common, *to))
    places = [option(each.name, each.id) for each in event.others]
    card.offer(plan_move.menu("Go to…", [option("Away from enemies", "away"), *places], *common))
    card.offer(interact.button("Open or use what is in reach", *common))


@feature.draws
def area(card: Card, event: AimPreviewed) -> None:
    act, squares = event.intent, ", ".join(map(name_of, event.aim))
    flags = "e" * act.end_turn + "o" * act.override + "".join(t[0] for t in act.tags)
    passengers = ",".join(each.id for each in event.passengers)
    common = (act.actor, act.cue, act.power, act.level, act.choice, flags, passengers)
    lines = [f"It catches {listing([who(each) for each in event.caught])}."] if event.caught else []
    if event.passengers:
        lines.append(f"It takes {listing([who(each) for each in event.passengers])} along.")
    if event.allies:
        lines.append(f"⚠️ **That harms your own side:** {listing([who(a) for a in event.allies])}.")
    if event.wasted:
        lines.append("⚠️ It catches nobody that you can see.")
    lines.append(f"🚫 {escape(event.objection)}" if event.objection else "Nothing is spent yet.")
    card.aside = True
    card.show(escape(event.name) + f" at {squares}" * bool(squares), lines)
    confirm = loose.button(
        "Confirm", *common, _typed(event.aim), style=RED if event.allies else GREEN
    )
    confirm["disabled"] = bool(event.objection)
    if event.aim:
        _pad(card, event.aim, confirm, lambda arrow, *to: point.button(arrow, *common, *to))
    else:
        card.offer(confirm)


@feature.draws
def zone_laid(card: Card, event: ZoneLaid) -> None:
    deed, to = ("moves", "to") if event.moved else ("lays", "at")
    if event.moved or event.at:
        where = f" {to} {event.at}" * bool(event.at)
        card.say(f"🌀 {who(event.bearer)} {deed} {escape(event.name)}{where}.")


@feature.draws
def enemy_sighted(card: Card, event: EnemySighted) -> None:
    card.say(f"👀 {who(event.creature)} catches sight of an enemy.")


def _aimed(*arguments: str) -> Act:
    actor, cue, power, level, choice, flags, passengers, at = arguments
    return Act(
        kind="power",
        actor=actor,
        cue=optional(cue),
        power=power,
        level=optional(level),
        choice=choice,
        tags=[_TAGS[flag] for flag in flags if flag in _TAGS],
        end_turn="e" in flags,
        override="o" in flags,
        targets=f"{at},{passengers}".replace(",", " ").split(),
    )


def _typed(squares: Sequence[Square]) -> str:
    """So that no creature's name can be taken for one."""
    return ",".join(f"@{name_of(square)}" for square in squares)


def _pad(
    card: Card, at: Sequence[Square], middle: Component, nudge: Callable[[str, str, int], Component]
) -> None:
    buttons = []
    for place, arrow in enumerate(_ARROWS):
        moved = [(max(0, x + place % 3 - 1), max(0, y + place // 3 - 1)) for x, y in at]
        buttons.append(nudge(arrow, _typed(moved), place) if arrow else middle)
    for start in (0, 3, 6):
        card.offer(*buttons[start : start + 3])
