"""A power in a few taps: a private list, then its level, choice and targets."""

from collections import defaultdict

from innkeep_bot.ui.card import Card, Component
from innkeep_bot.ui.features import MOST_OPTIONS, PRIMARY, Feature, Press, option, optional
from innkeep_bot.ui.paging import in_menus
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import state_of, tip
from innkeep_rules.kernel import Intent
from innkeep_rules.systems.characters import Aim, AimShown, ListPowers, PowersListed
from innkeep_rules.systems.characters.menus import PowerLine
from innkeep_rules.systems.powers import Act, Move

feature = Feature()

_AT_ONCE = "!"
_ACTIVATIONS = {"bonus": "Bonus action", "attack": "Attack", "free": "No action"}


@feature.control("act", once=True)
def act(
    press: Press,
    actor: str,
    cue: str,
    power: str,
    target: str = "",
    end_turn: str = "",
    level: str = "",
    choice: str = "",
) -> Intent:
    return Act(
        kind="power",
        actor=actor,
        cue=optional(cue),
        power=power,
        targets=press.values or [target] * bool(target),
        end_turn=bool(end_turn),
        level=optional(level),
        choice=choice,
    )


@feature.control("place", private=True, in_place=True)
def place(_press: Press, actor: str, cue: str, power: str, level: str, choice: str) -> Intent:
    aim = Act(kind="power", actor=actor, cue=optional(cue), power=power, choice=choice)
    return aim.but(level=optional(level), preview=True)


@feature.control("move")
def move(_press: Press, actor: str, cue: str, to: str) -> Intent:
    return Move(actor=actor, cue=optional(cue), to=to)


@feature.control("powers", private=True)
def list_powers(_press: Press, actor: str, cue: str, kind: str) -> Intent:
    return ListPowers(actor=actor, cue=optional(cue), kind=kind)


@feature.control("powers-again", private=True, in_place=True)
def list_again(press: Press, *arguments: str) -> Intent:
    return list_powers.intent(press, *arguments)


@feature.control("pick", private=lambda intent: isinstance(intent, Aim), in_place=True, once=True)
def pick(press: Press, actor: str, cue: str, _menu: str) -> Intent:
    (power,) = press.values
    if power.startswith(_AT_ONCE):
        return Act(kind="power", actor=actor, cue=optional(cue), power=power.removeprefix(_AT_ONCE))
    return Aim(actor=actor, cue=optional(cue), power=power)


@feature.control("level", private=True, in_place=True)
def pick_level(press: Press, actor: str, cue: str, power: str, choice: str) -> Intent:
    return Aim(actor=actor, cue=optional(cue), power=power, level=press.values[0], choice=choice)


@feature.control("choice", private=True, in_place=True)
def pick_choice(press: Press, actor: str, cue: str, power: str, level: str) -> Intent:
    return Aim(
        actor=actor, cue=optional(cue), power=power, level=optional(level), choice=press.values[0]
    )


@feature.draws
def powers(card: Card, event: PowersListed) -> None:
    kinds = defaultdict(list)
    for line in event.lines:
        kinds[_level(line) or _activation(line)].append(line.name)
    lines = [f"**{kind}**: {escape(', '.join(names))}" for kind, names in kinds.items()]
    if slots := [f"{_ordinal(each.slot)}\xa0×{each.left}" for each in event.slots if each.left]:
        lines.append(tip(f"Slots left: {' · '.join(slots)}"))
    elif event.slots:
        lines.append(tip("No spell slot is left. A rest brings them back."))
    card.show(f"What {escape(event.actor.name)} can use now", lines)
    options = list(map(_option, event.lines))
    headings = [_level(line) or line.name for line in event.lines]
    for placeholder, part, start in in_menus(options, "Choose one", headings):
        card.offer(pick.menu(placeholder, part, event.actor.id, event.cue, start))


@feature.draws
def aiming(card: Card, event: AimShown) -> None:
    aim, card.aside = event.aim, True
    common = (event.actor.id, aim.cue, aim.power)
    if len(event.levels) > 1:
        levels = [option(f"Level {n}", str(n), default=n == aim.level) for n in event.levels]
        card.offer(pick_level.menu("Slot", levels, *common, aim.choice))
    if event.choices:
        choices = [option(name, key, default=key == aim.choice) for name, key in event.choices]
        card.offer(pick_choice.menu("Choose", choices, *common, aim.level))
    settled = (*common, "", "", aim.level, aim.choice)
    targets = [option(t.creature.name, t.creature.id, state_of(t)) for t in event.targets]
    if event.choices and not aim.choice:
        step = "Choose how to use it."
    elif event.on_the_map:
        step = "Aim it at a creature, or place it on the map."
        if targets:
            card.offer(act.menu("Aim at", targets, *settled))
        card.offer(place.button("Place it", *common, aim.level, aim.choice, style=PRIMARY))
    elif targets:
        wanted = "its target" if event.most == 1 else f"up to {event.most} targets"
        step = f"Choose {wanted}. It takes effect at once."
        card.offer(
            act.menu("Targets" if event.most > 1 else "Target", targets, *settled, most=event.most)
        )
    else:
        step = "It needs no target."
        card.offer(act.button(event.name, *settled, style=PRIMARY))
    lines = [step]
    if max(len(event.choices), len(event.targets)) >= MOST_OPTIONS:
        lines.append(f"A menu holds {MOST_OPTIONS}. For any other, type `/cast` or `/use`.")
    card.show(escape(event.name), lines)
    kind = "spell" if event.is_spell else "other"
    card.offer_alongside(list_again.button("Back", event.actor.id, aim.cue, kind))


def _option(line: PowerLine) -> Component:
    uses = "" if line.uses is None else f"{line.uses} left"
    about = " · ".join(filter(None, (_level(line), _activation(line), uses)))
    return option(line.name, _AT_ONCE * line.immediate + line.id, about)


def _level(line: PowerLine) -> str:
    return {None: "", 0: "Cantrip"}.get(line.level, f"Level {line.level}")


def _activation(line: PowerLine) -> str:
    return _ACTIVATIONS.get(line.activation, line.activation.title())


def _ordinal(level: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(level, f"{level}th")
