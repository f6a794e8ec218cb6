"""Answering a reaction that the scene is waiting for."""

from typing import Literal

from innkeep_rules.kernel import READ, Event, Intent, Policy, Refused, Turn, Value
from innkeep_rules.systems import scenes, settings, stats
from innkeep_rules.systems.creatures import Creature

from .beginning import begin
from .costs import slot_levels
from .moments import Offer, Window
from .orders import announce_prompt, default_order, plan_offer
from .running import Contextual, Interruptible
from .state import Prompt, system
from .using import Using


class ShowOffers(Intent):
    policy = READ

    cue: int


class Answer(Intent):
    """Use a power or, with none, pass. A GM who names no creature passes for everyone."""

    policy = Policy(while_waiting=True)

    cue: int
    creature: str = ""
    power: str = ""
    level: int | None = None


class Choice(Value):
    creature: Creature
    power: str
    name: str
    levels: tuple[int, ...]


class OffersShown(Event):
    journalled = False
    always_told = True

    cue: int
    actor: Creature
    name: str
    total: int | None
    """Of the roll that is waiting, if it is one."""
    against: int | None = None
    """The DC or Armor Class that it must meet, where that is no secret."""
    choices: tuple[Choice, ...]


class PromptClosed(Event):
    how: Literal["passed", "timed out", "cancelled"]


@system.before
def hold_the_scene(turn: Turn) -> None:
    if not turn.policy.while_waiting:
        refuse_if_waiting(turn, turn.scene)


def refuse_if_waiting(turn: Turn, scene: str) -> None:
    if turn.get(Prompt, scene).frames:
        raise Refused("The table is waiting for a reaction. /play shows who must respond.")


@system.handles
def show_offers(turn: Turn, intent: ShowOffers) -> None:
    window = _take_up(turn, intent.cue)
    choices = []
    for offer in _callers_offers(turn, window):
        if found := plan_offer(turn, window, offer):
            power = found[0].power
            creature = turn.get(Creature, offer.creature)
            levels = slot_levels(turn, offer.creature, power)
            choices.append(
                Choice(creature=creature, power=offer.power, name=power.name, levels=tuple(levels))
            )
    opener = turn.stack[window.opener]
    roll = getattr(opener, "roll", None)
    turn.emit(
        OffersShown(
            cue=intent.cue,
            actor=turn.get(Creature, window.context.actor),
            name=window.context.name,
            total=roll and roll.total,
            against=opener.number_to_meet(turn) if isinstance(opener, Interruptible) else None,
            choices=tuple(choices),
        )
    )
    turn.stack.clear()


@system.handles
def answer(turn: Turn, intent: Answer) -> None:
    window = _take_up(turn, intent.cue)
    own = _callers_offers(turn, window)
    _resume(turn, turn.scene)
    if window.stage is None:  # What it would answer has been dropped, so nothing is spent.
        turn.emit(PromptClosed(how="cancelled"))
        return
    if not intent.power:
        window.offers = [offer for offer in window.offers if offer not in own]
        turn.emit(PromptClosed(how="passed"))
        return
    offer = Offer(intent.creature, intent.power)
    found = offer in own and plan_offer(turn, window, offer, intent.level)
    if not found:
        raise Refused("That reaction is no longer possible. Press Respond again.")
    window.offers.remove(offer)
    begin(turn, found[0])


@system.when_due(Prompt, is_action=True)
def fall_to_defaults(turn: Turn, scene: str) -> None:
    turn.enter(scene)
    window = _take_up(turn, turn.get(Prompt, scene).cue)
    _resume(turn, scene)
    turn.emit(PromptClosed(how="timed out"))
    offers, window.offers = window.offers, []
    for offer in offers if window.stage else ():
        found = plan_offer(turn, window, offer)
        if found and default_order(found[0]) != "never":
            begin(turn, found[0])


@system.plugs(settings.DEADLINES, Prompt)
def wait_longer(turn: Turn, scene: str, seconds: int) -> None:
    prompt = turn.get(Prompt, scene)
    deadline = settings.later(turn, scene, prompt.deadline or turn.now, seconds)
    turn.amend(scene, prompt.but(deadline=deadline))


def close_prompt(turn: Turn) -> None:
    """Drop the scene's waiting work."""
    if turn.get(Prompt, turn.scene).frames:
        turn.put(turn.scene, Prompt.blank)
        turn.emit(PromptClosed(how="cancelled"))


def reopen(turn: Turn, extra_seconds: int | None = None) -> bool:
    """Show the scene's prompt again, if it has one. Given more time, it gets new buttons too."""
    prompt = turn.get(Prompt, turn.scene)
    if not prompt.frames:
        return False
    if extra_seconds is not None:
        prompt = prompt.but(cue=turn.sequence, deadline=(prompt.deadline or 0) + extra_seconds)
        turn.put(turn.scene, prompt)
    announce_prompt(turn, _take_up(turn, prompt.cue), prompt)
    turn.stack.clear()
    return True


def _take_up(turn: Turn, cue: int) -> Window:
    prompt = turn.get(Prompt, turn.scene)
    if not prompt.frames or prompt.cue != cue:
        raise Refused("That moment has passed. /play shows how things stand.")
    turn.take_up(prompt.frames)
    window = turn.stack[-1]
    assert isinstance(window, Window)
    return window


def _callers_offers(turn: Turn, window: Window) -> list[Offer]:
    own = [
        offer
        for offer in window.offers
        if turn.caller.gm or scenes.plays(turn, turn.get(Creature, offer.creature))
    ]
    if not own:
        raise Refused("You have nothing to respond with. /play shows who must respond.")
    return own


def _resume(turn: Turn, scene: str) -> None:
    """Drop the work of anyone who has left or been laid low during the wait."""
    able = turn.get(Prompt, scene).able
    turn.put(scene, Prompt.blank)
    for frame in turn.stack:
        if not isinstance(frame, Contextual):
            continue
        actor, target = frame.context.actor, frame.context.target
        gone = [target]
        if isinstance(frame, Using):
            frame.targets = [each for each in frame.targets if scenes.is_here(turn, each)]
            gone = []
        stopped = actor in able and not stats.is_able(turn, actor)
        if stopped or any(c and not turn.get(Creature, c).id for c in (actor, *gone)):
            frame.stage = None
